import { STANDARD_RULES } from '../../games/hangman/rules/house-rules';
import { WORDS_ONLY } from '../../games/hangman/strategies/strategy';
import { changedList } from '../../storage/list-members';
import { purgeDeletedLists, readStoredList, readStoredLists } from '../../storage/lists';
import type { Companion } from '../../storage/local';
import type { UserList } from '../../storage/schema';
import { compareText } from '../../text';
import { randomId } from '../clock';
import { chooseCourse, chooseDeck, deckId, defaultDeck, setRules } from '../deck/choice';
import { readFlushed } from './history';
import { save } from './outbox';
import { pendingLists } from './pending';
import { changeSetting, forgetHooks, setting } from './settings';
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
    .sort((a, b) => compareText(a.name.toLowerCase(), b.name.toLowerCase()));
}

export async function loadUserList(id: string): Promise<UserList | undefined> {
  const list =
    pendingLists.peek().findLast((pending) => pending.id === id) ??
    (await readOr(readStoredList(id), undefined));
  return list?.deleted ? undefined : list;
}

export async function saveList(
  deck: string,
  list: Omit<UserList, 'changedAt'>,
  companion?: Companion,
): Promise<void> {
  // A list that is here already keeps its course.
  const isNew =
    setting(`edition:${deck}`) === null &&
    setting(`course:${deck}`) === null &&
    !(await loadUserList(list.id));
  if (isNew && !list.guesses && 2 * Object.keys(list.glosses ?? {}).length > list.words.length)
    void chooseCourse(deck, WORDS_ONLY);
  void save({ type: 'list', list: { ...list, changedAt: Date.now() }, companion });
  // Through this, every tab learns of the edit without reading the list's words to compare them.
  await changeSetting(`edition:${deck}`, randomId());
}

export async function deleteList(deck: string, { id, name, guesses }: UserList): Promise<void> {
  if (deckId.value === deck) void chooseDeck(defaultDeck.value);
  void setRules(deck, STANDARD_RULES);
  forgetHooks(deck);
  await saveList(deck, {
    id,
    name,
    words: [],
    glosses: {},
    written: {},
    ...(guesses && { guesses: [] }),
    deleted: true,
  });
  await purgeDeletedLists().catch(() => {});
}
