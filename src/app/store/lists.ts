import { purgeDeletedLists, readStoredList, readStoredLists } from '../../storage/lists';
import type { UserList } from '../../storage/schema';
import { compareText } from '../../text';
import { joinEdits } from '../../words/join-edits';
import type { ListContent } from '../../words/join-edits';
import { randomId } from '../clock';
import { chooseDeck, deckId, FIRST_DECK, setRules } from '../deck/deck';
import { flush, save, unsaved } from './outbox';
import { changeSetting } from './settings';
import { readOr } from './stored';

export type { UserList };

/** People's own lists are for hangman. */
export function deckOfList(id: string): string {
  return `hangman/${id}`;
}

function unsavedLists(): UserList[] {
  return unsaved.peek().flatMap((change) => (change.type === 'list' ? change.list : []));
}

export async function loadUserLists(): Promise<UserList[]> {
  await flush();
  const all = [...(await readOr(readStoredLists(), [])), ...unsavedLists()];
  return [...new Map(all.map((list) => [list.id, list])).values()]
    .filter(({ deleted }) => !deleted)
    .sort((a, b) => compareText(a.name.toLowerCase(), b.name.toLowerCase()));
}

export async function loadUserList(id: string): Promise<UserList | undefined> {
  const list =
    unsavedLists().findLast((pending) => pending.id === id) ??
    (await readOr(readStoredList(id), undefined));
  return list?.deleted ? undefined : list;
}

async function saveList(list: Omit<UserList, 'changedAt'>): Promise<void> {
  void save({ type: 'list', list: { ...list, changedAt: Date.now() } });
  // Through this, every tab learns of the edit without reading the list's words to compare them.
  await changeSetting(`edition:${deckOfList(list.id)}`, randomId());
}

/** Saves an edit of `opened`, and keeps whatever another tab has changed in the meantime. */
export async function saveEdit(
  id: string,
  opened: ListContent | null,
  edited: ListContent,
): Promise<void> {
  const current = opened && (await loadUserList(id));
  await saveList({
    ...(current ? joinEdits(opened, edited, current) : edited),
    id,
    deleted: false,
  });
}

export async function deleteList({ id, name }: UserList): Promise<void> {
  if (deckId.value === deckOfList(id)) void chooseDeck(FIRST_DECK);
  void setRules(deckOfList(id), null);
  await saveList({ id, name, words: [], glosses: {}, deleted: true });
  await purgeDeletedLists().catch(() => {});
}
