import { type Row, rowsOf } from '../words/gloss';
import { vocabularyOf } from '../words/vocabulary';
import { type Marked, marksAfter } from './marks';
import type { UserList } from './schema';
import { laterThan } from './settings';

const [WORD, GUESS] = ['word:', 'guess:'];

export function isWordMember(member: string): boolean {
  return member.startsWith(WORD) || member.startsWith(GUESS);
}

/** A list in the parts that merge one by one: each word with its rows, each guess, and its choices. */
export function markedList(list: UserList): Marked {
  const members = new Map([['name', list.name]]);
  if (list.plainLetters) members.set('plainLetters', '');
  for (const word of list.words) {
    const rows = rowsOf(list, word);
    const saysMore = rows.some(([form, meaning]) => form !== word || meaning);
    members.set(WORD + word, saysMore ? JSON.stringify(rows) : '');
  }
  for (const guess of list.guesses ?? []) members.set(GUESS + guess, '');
  return { members, marks: list.marks };
}

/** The reverse of `markedList`. */
export function withMembers(list: UserList, members: Marked['members']): UserList {
  const under = (prefix: string): string[] =>
    [...members.keys()]
      .filter((member) => member.startsWith(prefix))
      .map((member) => member.slice(prefix.length))
      .sort();
  const rowsFor = (word: string): Row[] => {
    const content = members.get(WORD + word);
    return content ? (JSON.parse(content) as Row[]) : [[word, '']];
  };
  return {
    ...list,
    ...vocabularyOf(under(WORD), rowsFor),
    name: members.get('name') ?? list.name,
    plainLetters: members.has('plainLetters'),
    ...(list.guesses && { guesses: under(GUESS) }),
  };
}

/** A list after a change, with a mark on each part that changed. A deleted list keeps no word, even as a mark. */
export function changedList(before: UserList | undefined, list: UserList): UserList {
  const after = { ...before, ...list, changedAt: laterThan(before, list.changedAt) };
  delete after.marks;
  if (!before || before.deleted || after.deleted) return after;
  const marks = marksAfter(markedList(before), markedList(after).members, after.changedAt);
  return marks ? { ...after, marks } : after;
}
