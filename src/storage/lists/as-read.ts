import type { ListRow } from '../../words/rows';
import type { Marks } from '../marks';
import type { UserList } from '../schema';

/** Later than no mark at all, and earlier than any edit. */
const JUST_AFTER_THE_START = 1;

export function listAsRead(list: UserList): UserList {
  return list.foldAccents && list.plainLetters === undefined
    ? { ...list, plainLetters: true }
    : list;
}

/**
 * Releases marked a whole word, as `word:see`, where each row now has a mark. This is that mark for
 * one row, which the list `has` or lacks. A change to a word says nothing of a row that another
 * device gave it, so it outranks only the rows that were there from the start.
 */
export function rowMarkAsRead(
  marks: Marks,
  { word }: ListRow,
  has: { row: boolean; word: boolean },
): number | undefined {
  const mark = marks[`word:${word}`];
  return mark !== undefined && has.word && !has.row ? JUST_AFTER_THE_START : mark;
}
