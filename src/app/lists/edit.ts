import { InputError } from '../../errors';
import { carryAnswers } from '../../storage/history/carry';
import type { UserList } from '../../storage/schema';
import { respellingsIn, withRespellings } from '../../words/respellings';
import { withoutAccents } from '../../words/spelling/accents';
import { alphabetOf } from '../../words/spelling/letters';
import { checkCounts } from '../../words/limits';
import { changesTo, type ListContent } from '../../words/list-content';
import { changedRows, listOfRows, listRows, type RowChanges } from '../../words/rows';
import { withoutPointsIn } from '../../words/spelling/script';
import type { CourseLoader } from '../deck/open-course';
import { loadUserList } from '../store/lists';
import { loadLocal, localWrite } from '../store/local';
import { flush, save } from '../store/outbox';
import { changeSetting, setting } from '../store/settings';
import { reloadStored } from '../store/stored';
import type { Job } from '../task';
import { cardChanges, type CardChanges } from './card-changes';

export interface Edit {
  /** A new list has its id from its first keystroke on, so that saving it twice makes one list. */
  id: string;
  deck: string;
  /** Whatever it leaves out stays as the list has it. */
  choices: Partial<Pick<ListContent, 'name' | 'plainLetters' | 'guesses'>>;
  rows: RowChanges;
  /** The deck whose courses and progress a new list takes over. */
  follows?: string;
}

/** An edit that is ready to save, with what it would take away. */
export interface PlannedEdit {
  deck: string;
  list: Omit<UserList, 'changedAt'>;
  removed: string[];
  cards: CardChanges | null;
  follows?: string;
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
  const follows = current ? undefined : edit.follows;
  const practised = current ? deck : follows;
  return {
    deck,
    follows,
    list: { ...content, id, edited: true, deleted: false },
    removed: (current ? changesTo(current, content).removed : []).filter(
      (word) => !isCorrected(word),
    ),
    cards: practised
      ? await cardChanges(practised, { deck, unsaved: content, follows }, load, job)
      : null,
  };
}

export function needsConsent({ removed, cards, follows }: PlannedEdit): boolean {
  return removed.length > 0 || (!!cards && (cards.dropped > 0 || !!follows));
}

/** It comes before the list is saved, so that no list is left without the progress that it was promised. */
export async function carryProgress({ deck, follows }: PlannedEdit): Promise<void> {
  if (!follows) return;
  await flush();
  await carryAnswers(follows, deck);
  const openers = setting(`opener:${follows}`).map((id) => id.split('-')[0]);
  await Promise.all([
    ...openers.map((opener) =>
      changeSetting(`name:${deck}:${opener}`, setting(`name:${follows}:${opener}`)),
    ),
    ...(['game', 'draft:grid'] as const).map(async (name) =>
      save(localWrite(`${name}:${deck}`, await loadLocal(`${name}:${follows}`))),
    ),
    changeSetting(`match:${deck}`, setting(`match:${follows}`)),
    changeSetting(`course:${deck}`, setting(`course:${follows}`)),
    changeSetting(`lessons:${deck}`, setting(`lessons:${follows}`)),
    changeSetting(`opener:${deck}`, setting(`opener:${follows}`)),
  ]);
  await reloadStored();
}
