import { hashText } from '../../text';
import { keyOfRow, listOfRows, listRows, type ListRow } from '../../words/rows';
import type { Marked } from '../marks';
import type { UserList } from '../schema';
import { listAsRead, rowMarkAsRead } from './as-read';

const [ROW, GUESS] = ['row:', 'guess:'];

/** A list in the parts that merge one by one: each row, each guess, and its choices. */
export function markedList(list: UserList): Marked {
  const members = new Map([['name', list.name]]);
  if (listAsRead(list).plainLetters) members.set('plainLetters', '');
  for (const row of listRows(list)) members.set(ROW + hashText(keyOfRow(row)), JSON.stringify(row));
  for (const guess of list.guesses ?? []) members.set(GUESS + guess, guess);
  return { members, marks: list.marks };
}

function contentsUnder(prefix: string, members: Marked['members']): [string, string][] {
  return [...members].filter(([member]) => member.startsWith(prefix));
}

/** As `markedList`, with what each version's marks say of the others' rows too. */
export function markedVersions(versions: readonly UserList[]): Marked[] {
  const marked = versions.map(markedList);
  const rows = marked.flatMap(({ members }) => contentsUnder(ROW, members));
  return marked.map(({ members, marks }, index) => {
    if (!marks) return { members };
    const words = new Set(versions[index]!.words);
    const read = rows.flatMap(([member, content]) => {
      const row = JSON.parse(content) as ListRow;
      const mark = rowMarkAsRead(marks, row, {
        row: members.has(member),
        word: words.has(row.word),
      });
      return mark === undefined ? [] : [[member, mark] as const];
    });
    return { members, marks: { ...Object.fromEntries(read), ...marks } };
  });
}

/** Undefined for a member that is neither a row nor a guess. */
export function wordOfMember([member, content]: [string, string]): string | undefined {
  if (member.startsWith(ROW)) return (JSON.parse(content) as ListRow).word;
  return member.startsWith(GUESS) ? content : undefined;
}

/** The reverse of `markedList`. */
export function withMembers(list: UserList, members: Marked['members']): UserList {
  const under = (prefix: string): string[] =>
    contentsUnder(prefix, members).map(([, content]) => content);
  return {
    ...list,
    ...listOfRows(under(ROW).map((content) => JSON.parse(content) as ListRow)),
    name: members.get('name') ?? list.name,
    plainLetters: members.has('plainLetters'),
    ...(list.guesses && { guesses: under(GUESS).sort() }),
  };
}
