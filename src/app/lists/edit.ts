import { InputError } from '../../errors';
import type { UserList } from '../../storage/schema';
import { respellingsIn, withRespellings } from './respellings';
import { withoutAccents } from '../../words/spelling/accents';
import { alphabetOf } from '../../words/spelling/letters';
import { checkCounts } from '../../words/limits';
import { changesTo, type ListContent } from '../../words/list-content';
import { changedRows, listOfRows, listRows, type RowChanges } from '../../words/rows';
import { withoutPointsIn } from '../../words/spelling/script';
import type { CourseLoader } from '../deck/open-course';
import { loadUserList } from '../store/lists';
import type { Job } from '../task';
import { cardChanges, type CardChanges } from './card-changes';

export interface Edit {
  /** A new list has its id from its first keystroke on, so that saving it twice makes one list. */
  id: string;
  deck: string;
  /** Whatever it leaves out stays as the list has it. */
  choices: Partial<Pick<ListContent, 'name' | 'plainLetters' | 'guesses'>>;
  rows: RowChanges;
}

/** An edit that is ready to save, with what it would take away. */
export interface PlannedEdit {
  deck: string;
  list: Omit<UserList, 'changedAt'>;
  removed: string[];
  cards: CardChanges | null;
}

function edited(
  { choices, rows }: Edit,
  current: ListContent = { name: '', words: [] },
): ListContent {
  const {
    name = current.name,
    plainLetters = !!current.plainLetters,
    guesses = current.guesses,
  } = choices;
  const list = listOfRows(changedRows(listRows(withoutPointsIn(current)), rows));
  if (list.words.length === 0) throw new InputError('A list needs at least one word.');
  checkCounts(
    list.words.length,
    alphabetOf(plainLetters ? list.words.map(withoutAccents) : list.words).length,
  );
  if (guesses) return { name, plainLetters, ...list, guesses };

  const respelled = withRespellings(current, respellingsIn(current, list, rows.added));
  return { name, plainLetters, ...list, respelled };
}

export async function planEdit(
  edit: Edit,
  check: (list: ListContent) => unknown,
  load: CourseLoader,
  job: Job,
): Promise<PlannedEdit> {
  const { id, deck } = edit;
  const current = await loadUserList(id);
  const content = edited(edit, current);
  await check(content);
  const isCorrected = (word: string): boolean =>
    content.words.includes(content.respelled?.[word] ?? '');
  return {
    deck,
    list: { ...content, id, edited: true, deleted: false },
    removed: (current ? changesTo(current, content).removed : []).filter(
      (word) => !isCorrected(word),
    ),
    cards: await cardChanges(deck, { unsaved: content, lists: id }, load, job),
  };
}

export function needsConsent({ removed, cards }: PlannedEdit): boolean {
  return removed.length > 0 || (!!cards && cards.dropped > 0);
}
