import { isWordMember, markedList, withMembers } from '../list-members';
import type { UserList } from '../schema';
import { haveSameMembers, joinMarked, unexplainedIn } from './join-marked';

/** Words that only one side has, in data that cannot tell whether they were added or removed. */
export interface UnsureWords {
  id: string;
  name: string;
  words: string[];
}

/** Two versions of a list as one, word by word. A deletion, and what undoes one, goes for the whole list. */
export function joinLists(later: UserList, earlier: UserList): UserList {
  if (later.deleted || earlier.deleted) return later;
  const latest = markedList(later);
  const joined = joinMarked(latest, markedList(earlier));
  const list = { ...later, ...(joined.marks && { marks: joined.marks }) };
  if (haveSameMembers(joined, latest)) return list;
  // Neither side had this version, so a link to it must count as newer than both.
  return { ...withMembers(list, joined.members), changedAt: later.changedAt + 1, edited: true };
}

function asText(member: string): string {
  return member.slice(member.indexOf(':') + 1);
}

function unsureMembers(a: UserList, b: UserList | undefined): string[] {
  if (!b || a.deleted || b.deleted) return [];
  const [one, other] = [markedList(a), markedList(b)];
  return [...unexplainedIn(one, other), ...unexplainedIn(other, one)].filter(isWordMember);
}

export function unsureWords(
  incoming: readonly UserList[],
  held: readonly UserList[],
): UnsureWords[] {
  return incoming.flatMap((list) => {
    const members = unsureMembers(
      list,
      held.find(({ id }) => id === list.id),
    );
    const words = [...new Set(members.map(asText))].sort();
    return words.length > 0 ? { id: list.id, name: list.name, words } : [];
  });
}

/** The incoming lists, with those unsure words that the user does not want marked as removed. */
export function withoutUnwanted(
  incoming: readonly UserList[],
  held: readonly UserList[],
  unwanted: readonly UnsureWords[],
): UserList[] {
  return incoming.map((list) => {
    const mine = held.find(({ id }) => id === list.id);
    const words = new Set(unwanted.find(({ id }) => id === list.id)?.words);
    const gone = unsureMembers(list, mine).filter((member) => words.has(asText(member)));
    if (gone.length === 0) return list;
    const members = new Map(markedList(list).members);
    for (const member of gone) members.delete(member);
    const time = Math.max(list.changedAt, mine!.changedAt);
    const marks = { ...list.marks, ...Object.fromEntries(gone.map((member) => [member, time])) };
    return { ...withMembers(list, members), marks };
  });
}
