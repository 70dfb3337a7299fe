import { purgeDeletedLists, readStoredList, readStoredLists } from '../../storage/lists';
import type { UserList } from '../../storage/schema';
import { compareText } from '../../text';
import { joinEdits, type ListContent } from '../../words/join-edits';
import type { SharedList } from '../../words/link';
import { randomId } from '../clock';
import { chooseDeck, deckId, defaultDeck, setRules } from '../deck/choice';
import { flush, save } from './outbox';
import { pendingLists, withPendingLists } from './pending';
import { changeSetting } from './settings';
import { readOr } from './stored';

export type { UserList };

export async function loadUserLists(): Promise<UserList[]> {
  await flush();
  return withPendingLists(await readOr(readStoredLists(), []))
    .filter(({ deleted }) => !deleted)
    .sort((a, b) => compareText(a.name.toLowerCase(), b.name.toLowerCase()));
}

export async function loadUserList(id: string): Promise<UserList | undefined> {
  const list =
    pendingLists.peek().findLast((pending) => pending.id === id) ??
    (await readOr(readStoredList(id), undefined));
  return list?.deleted ? undefined : list;
}

/** A list's id, and the deck that is made of it. */
export interface ListAddress {
  id: string;
  deck: string;
}

async function saveList(deck: string, list: Omit<UserList, 'changedAt'>): Promise<void> {
  void save({ type: 'list', list: { ...list, changedAt: Date.now() } });
  // Through this, every tab learns of the edit without reading the list's words to compare them.
  await changeSetting(`edition:${deck}`, randomId());
}

/** Saves an edit of `opened`, and keeps whatever another tab has changed in the meantime. */
export async function saveEdit(
  { id, deck }: ListAddress,
  opened: ListContent | null,
  edited: ListContent,
): Promise<void> {
  const current = opened && (await loadUserList(id));
  await saveList(deck, {
    ...(current ? joinEdits(opened, edited, current) : edited),
    id,
    deleted: false,
  });
}

export function saveShared(deck: string, shared: SharedList): Promise<void> {
  return saveList(deck, { ...shared, deleted: false });
}

export async function deleteList(
  { id, deck }: ListAddress,
  { name, guesses }: ListContent,
): Promise<void> {
  if (deckId.value === deck) void chooseDeck(defaultDeck.value);
  void setRules(deck, null);
  await saveList(deck, {
    id,
    name,
    words: [],
    glosses: {},
    ...(guesses && { guesses: [] }),
    deleted: true,
  });
  await purgeDeletedLists().catch(() => {});
}
