import type { UserList } from '../../storage/schema';
import { changesTo, joinEdits, withMoreWords, type ListContent } from '../../words/join-edits';
import type { CourseLoader } from '../deck/open-course';
import { loadUserList } from '../store/lists';
import type { Job } from '../task';
import { cardChanges, type CardChanges } from './card-changes';

export interface Edit {
  /** A new list has its id from its first keystroke on, so that saving it twice makes one list. */
  id: string;
  deck: string;
  /** The list as it was when the edit began. */
  opened: ListContent | null;
  edited: ListContent;
  foldAccents: boolean;
  /** The words are to join the list's own, and not to replace them. */
  adding?: boolean;
}

/** An edit that is ready to save, with what it would take away. */
export interface PlannedEdit {
  deck: string;
  list: Omit<UserList, 'changedAt'>;
  removed: string[];
  cards: CardChanges | null;
}

function joined({ opened, edited, adding }: Edit, current: UserList | undefined): ListContent {
  if (!current) return edited;
  if (adding) return withMoreWords(current, edited);
  // Whatever another tab has changed in the meantime stays.
  return opened ? joinEdits(opened, edited, current) : edited;
}

export async function planEdit(
  edit: Edit,
  check: (list: ListContent) => unknown,
  load: CourseLoader,
  job: Job,
): Promise<PlannedEdit> {
  const { id, deck, foldAccents } = edit;
  const current = await loadUserList(id);
  const content = joined(edit, current);
  await check(content);
  return {
    deck,
    list: { ...content, id, foldAccents, edited: true, deleted: false },
    removed: current ? changesTo(current, content).removed : [],
    cards: current ? await cardChanges(deck, { unsaved: content }, load, job) : null,
  };
}

export function needsConsent({ removed, cards }: PlannedEdit): boolean {
  return removed.length > 0 || !!cards?.dropped;
}
