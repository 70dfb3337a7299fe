import {
  compareEntries,
  type LogEntry,
  type Ordered,
  type Reset,
  standingAnswers,
  standingResets,
  type Undo,
} from '../../training/log';
import { asOneHistory } from '../history/wordle-decks';
import type { UserList } from '../schema';
import { kindOfSetting } from '../setting-kinds';
import type { Backup } from './backup';
import { type UnsureWords, unsureWords } from './join-lists';
import { newsIn } from './merge';

/** A backup may hold these, which nothing reads. */
const RETIRED_SETTINGS = ['toldOfCounts'];

/** What a merge does to the answers that count on this device. */
export interface AnswerChange {
  gained: number;
  lost: number;
  total: number;
}

export interface Preview {
  /** The backup's standing answers. */
  answers: number;
  /** The first and last day with one. */
  span: [string, string] | null;

  newEntries: number;
  newSettings: number;
  newLists: string[];
  deletedLists: string[];
  /** Those that one side has deleted without having seen the other's version. */
  keptLists: string[];
  unsureWords: UnsureWords[];
  /** The resets of either side that would set aside answers which count on the other. */
  resets: Reset[];
  /** How many answers those are. */
  setAside: number;
  withResets: AnswerChange;
  withoutResets: AnswerChange;
}

function highestOrderIn(log: readonly LogEntry[]): number {
  return log.reduce((highest, { order }) => Math.max(highest, order), 0);
}

/** The backup, with these undos after every entry of either side. */
export function withUndos(incoming: Backup, held: Backup, undos: readonly Undo[]): Backup {
  const order = Math.max(highestOrderIn(incoming.log), highestOrderIn(held.log)) + 1;
  return { ...incoming, log: [...incoming.log, ...undos.map((undo) => ({ ...undo, order }))] };
}

export function previewMerge(incoming: Backup, held: Backup): Preview {
  const news = newsIn(incoming, held);
  const joined = asOneHistory([
    ...new Map([...held.log, ...news.log].map((entry) => [entry.id, entry])).values(),
  ]);
  const [here, there] = [
    standingAnswers(asOneHistory(held.log)),
    standingAnswers(asOneHistory(incoming.log)),
  ];
  const hereIds = new Set(here.map(({ id }) => id));
  const counting = new Set([...hereIds, ...there.map(({ id }) => id)]);
  const changeTo = (log: readonly LogEntry[]): AnswerChange => {
    const after = standingAnswers(log);
    const kept = after.filter(({ id }) => hereIds.has(id)).length;
    return { gained: after.length - kept, lost: here.length - kept, total: after.length };
  };

  const atRisk = standingAnswers(joined.filter(({ kind }) => kind !== 'reset')).filter(({ id }) =>
    counting.has(id),
  );
  const voids = (reset: Ordered<Reset>, answer: (typeof atRisk)[number]): boolean =>
    reset.deck === answer.deck && compareEntries(answer, reset) < 0;
  const resets = standingResets(joined).filter((reset) =>
    atRisk.some((answer) => voids(reset, answer)),
  );

  const days = there.map(({ day }) => day).sort();
  const isDeletedIn = ({ lists }: Backup, { id }: UserList): boolean | undefined =>
    lists.find((list) => list.id === id)?.deleted;
  const listsThat = (test: (list: UserList) => boolean | undefined): string[] =>
    news.lists.filter(test).map(({ name }) => name);
  const chosen = news.settings.filter(
    ([key]) => !kindOfSetting(key)?.internal && !RETIRED_SETTINGS.includes(key),
  );
  return {
    answers: there.length,
    span: days.length > 0 ? [days[0]!, days.at(-1)!] : null,

    newEntries: news.log.length,
    newSettings: chosen.length + news.extras.length,
    newLists: listsThat((list) => !list.deleted && !isDeletedIn(incoming, list)),
    deletedLists: listsThat((list) => list.deleted && isDeletedIn(held, list) === false),
    keptLists: listsThat(
      (list) => !list.deleted && (isDeletedIn(held, list) || isDeletedIn(incoming, list)),
    ),
    unsureWords: unsureWords(incoming.lists, held.lists),
    resets,
    setAside: atRisk.filter((answer) => resets.some((reset) => voids(reset, answer))).length,
    withResets: changeTo(joined),
    withoutResets: changeTo(joined.filter((entry) => !resets.some(({ id }) => id === entry.id))),
  };
}
