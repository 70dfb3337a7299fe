import { WORDS_ONLY } from '../../games/hangman/strategies/strategy';
import { listAsRead } from '../../storage/lists/as-read';
import { readStoredList, readStoredLists } from '../../storage/lists/lists';
import { changedList } from '../../storage/lists/versions';
import type { UserList } from '../../storage/schema';
import type { Write } from '../../storage/writes';
import { compareText } from '../../text';
import { randomId } from '../clock';
import { deckId, defaultDeck } from '../deck/choice';
import { readFlushed } from './history';
import { save } from './outbox';
import { pendingLists } from './pending';
import { setting, settingWrite } from './settings';
import { readOr } from './stored';

export type { UserList };

export function withPendingLists(stored: readonly UserList[]): UserList[] {
  const lists = new Map(stored.map((list) => [list.id, list]));
  for (const list of pendingLists.peek()) lists.set(list.id, changedList(lists.get(list.id), list));
  return [...lists.values()];
}

export async function loadUserLists(): Promise<UserList[]> {
  return withPendingLists(await readFlushed(readStoredLists, []))
    .filter(({ deleted }) => !deleted)
    .map(listAsRead)
    .sort((a, b) => compareText(a.name.toLowerCase(), b.name.toLowerCase()));
}

export async function loadUserList(id: string): Promise<UserList | undefined> {
  const list =
    pendingLists.peek().findLast((pending) => pending.id === id) ??
    (await readOr(readStoredList(id), undefined));
  return list && !list.deleted ? listAsRead(list) : undefined;
}

function listWrites(deck: string, list: Omit<UserList, 'changedAt'>): Write[] {
  return [
    { type: 'list', list: { ...list, changedAt: Date.now() } },
    // Through this, every tab learns of the edit without reading the list's words to compare them.
    settingWrite(`edition:${deck}`, randomId()),
  ];
}

export async function saveList(
  deck: string,
  list: Omit<UserList, 'changedAt'>,
  ...others: Write[]
): Promise<void> {
  // A list that is here already keeps its course.
  const isNew =
    setting(`edition:${deck}`) === null &&
    setting(`course:${deck}`) === null &&
    !(await loadUserList(list.id));
  if (isNew && !list.guesses && 2 * Object.keys(list.glosses ?? {}).length > list.words.length)
    others.push(settingWrite(`course:${deck}`, WORDS_ONLY));
  if (list.guesses) others.push(settingWrite(`lists:${deck}`, list.id));
  await save(...listWrites(deck, list), ...others);
}

export function deleteList(deck: string, { id, name, guesses }: UserList): Promise<void> {
  const nothing = { words: [], glosses: {}, written: {}, respelled: {} };
  return save(
    ...listWrites(deck, { id, name, ...nothing, ...(guesses && { guesses: [] }), deleted: true }),
    ...(deckId.value === deck && !guesses ? [settingWrite('deck', defaultDeck.value)] : []),
  );
}
