/** Each edit of a list, and its deletion, makes a version that names those before it. */

import { hashText } from '../../text';
import { marksAfter } from '../marks';
import type { UserList } from '../schema';
import { laterThan } from '../settings';
import { markedList } from './members';

/** It goes by the content, so the lists that releases stored have ids too. */
export function idOfVersion(list: UserList): string {
  const { changedAt, replaces, deleted, name, words, glosses, written, guesses, plainLetters } =
    list;
  const content = [deleted, name, words, glosses, written, guesses, plainLetters];
  return hashText(JSON.stringify([changedAt, replaces, content]));
}

/** A joined list counts as changed just after its latest version. */
export function joinedAt(versions: readonly UserList[]): number {
  return Math.max(...versions.map(({ changedAt }) => changedAt)) + 1;
}

export function versionsOf({ versions, ...list }: UserList): UserList[] {
  // A release that does not know of versions keeps the field through its own edits.
  return versions && list.changedAt === joinedAt(versions) ? versions : [list];
}

/** A list after a change, with a mark on each part that changed. A deleted list keeps no mark. */
export function changedList(before: UserList | undefined, list: UserList): UserList {
  const replaced = (before ? versionsOf(before) : []).flatMap((version) => [
    ...(version.replaces ?? []),
    idOfVersion(version),
  ]);
  const after = {
    ...before,
    ...list,
    changedAt: laterThan(before, list.changedAt),
    replaces: [...new Set(replaced)],
  };
  delete after.marks;
  delete after.versions;
  if (!before || before.deleted || after.deleted) return after;

  const marks = marksAfter(markedList(before), markedList(after).members, after.changedAt);
  return marks ? { ...after, marks } : after;
}
