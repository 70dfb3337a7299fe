import { carryAnswers } from '../../storage/history/carry';
import type { UserList } from '../../storage/schema';
import { changesTo, joinEdits, withMoreWords, type ListContent } from '../../words/join-edits';
import type { CourseLoader } from '../deck/open-course';
import { loadUserList } from '../store/lists';
import { flush } from '../store/outbox';
import { changeSetting, setting } from '../store/settings';
import { reloadStored } from '../store/stored';
import type { Job } from '../task';
import { cardChanges, type CardChanges } from './card-changes';

export interface Edit {
  /** A new list has its id from its first keystroke on, so that saving it twice makes one list. */
  id: string;
  deck: string;
  /** The list as it was when the edit began. */
  opened: ListContent | null;
  edited: ListContent;

  /** The words are to join the list's own, and not to replace them. */
  adding?: boolean;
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
  const { id, deck } = edit;
  const current = await loadUserList(id);
  const content = joined(edit, current);
  await check(content);
  const follows = current ? undefined : edit.follows;
  const practised = current ? deck : follows;
  return {
    deck,
    follows,
    list: { ...content, id, edited: true, deleted: false },
    removed: current ? changesTo(current, content).removed : [],
    cards: practised ? await cardChanges(practised, { deck, unsaved: content }, load, job) : null,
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
  await Promise.all([
    changeSetting(`course:${deck}`, setting(`course:${follows}`)),
    changeSetting(`lessons:${deck}`, setting(`lessons:${follows}`)),
    changeSetting(`opener:${deck}`, setting(`opener:${follows}`)),
  ]);
  await reloadStored();
}
