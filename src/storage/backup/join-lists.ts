import { compareText } from '../../text';
import { markedList, markedVersions, withMembers, wordOfMember } from '../lists/members';
import { changedList, idOfVersion, joinedAt, versionsOf } from '../lists/versions';
import type { UserList } from '../schema';
import { haveSameMembers, joinMarked, unexplainedIn } from './join-marked';

/** Words that only one side has, in data that cannot tell whether they were added or removed. */
export interface UnsureWords {
  id: string;
  name: string;
  words: string[];
}

/** For a version that a release made, which is not known to be behind any other. */
function isOutdatedBy(later: UserList, earlier: UserList): boolean {
  if (earlier.replaces || later.changedAt <= earlier.changedAt) return false;
  if (later.deleted || earlier.deleted) return later.deleted;

  const [latest, other] = markedVersions([later, earlier]);
  const hasItsMarks = Object.entries(earlier.marks ?? {}).every(
    ([member, time]) => (later.marks?.[member] ?? -Infinity) >= time,
  );
  return hasItsMarks && haveSameMembers(joinMarked(latest!, other!), latest!);
}

/** Those that no other replaces, the latest first. */
function standingVersions(lists: readonly UserList[]): UserList[] {
  const byId = new Map(lists.flatMap(versionsOf).map((each) => [idOfVersion(each), each]));
  const all = [...byId.values()];
  return [...byId]
    .filter(([id, each]) =>
      all.every((other) => !other.replaces?.includes(id) && !isOutdatedBy(other, each)),
    )
    .sort(([idA, a], [idB, b]) => b.changedAt - a.changedAt || compareText(idA, idB))
    .map(([, each]) => each);
}

function joinRows(versions: readonly UserList[]): UserList {
  const marked = markedVersions(versions);
  const joined = marked.reduce(joinMarked);
  const respelled = versions.flatMap((each) => Object.entries(each.respelled ?? {})).reverse();
  const list = {
    ...versions[0]!,
    ...(joined.marks && { marks: joined.marks }),
    ...(respelled.length > 0 && { respelled: Object.fromEntries(respelled) }),
  };
  return haveSameMembers(joined, marked[0]!)
    ? list
    : { ...withMembers(list, joined.members), edited: true };
}

/**
 * Two copies of a list as one, row by row. A deletion takes away only the versions that its device
 * had seen. The result keeps its versions apart, so that no order of merges can change it.
 */
export function joinLists(later: UserList, earlier: UserList): UserList {
  const versions = standingVersions([earlier, later]);
  if (versions.length <= 1) return versions[0] ?? later;

  const living = versions.filter(({ deleted }) => !deleted);
  const list = living.length > 0 ? joinRows(living) : versions[0]!;
  return { ...list, versions, changedAt: joinedAt(versions) };
}

function wordsOnlyIn(list: UserList, other: UserList): string[] {
  const [own, others] = markedVersions([list, other]);
  const shared = new Set(other.words);
  return unexplainedIn(own!, others!)
    .flatMap((member) => wordOfMember([member, own!.members.get(member)!]) ?? [])
    .filter((word) => !shared.has(word));
}

export function unsureWords(
  incoming: readonly UserList[],
  held: readonly UserList[],
): UnsureWords[] {
  return incoming.flatMap((list) => {
    const mine = held.find(({ id }) => id === list.id);
    if (!mine || mine.deleted || list.deleted) return [];
    const joined = joinLists(list, mine);
    const kept = new Set([...joined.words, ...(joined.guesses ?? [])]);
    const words = [...new Set([...wordsOnlyIn(list, mine), ...wordsOnlyIn(mine, list)])]
      .filter((word) => kept.has(word))
      .sort();
    return words.length > 0 ? { id: list.id, name: list.name, words } : [];
  });
}

/** The incoming lists. One with unwanted words comes as an edit of both copies that removes them. */
export function withoutUnwanted(
  incoming: readonly UserList[],
  held: readonly UserList[],
  unwanted: readonly UnsureWords[],
): UserList[] {
  return incoming.map((list) => {
    const mine = held.find(({ id }) => id === list.id);
    const words = new Set<string | undefined>(unwanted.find(({ id }) => id === list.id)?.words);
    if (!mine || words.size === 0) return list;

    const joined = joinLists(list, mine);
    const wanted = [...markedList(joined).members].filter((each) => !words.has(wordOfMember(each)));
    return changedList(joined, withMembers(joined, new Map(wanted)));
  });
}
