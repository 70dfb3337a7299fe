import { compareEntries, standingAnswers, standingResets, type LogEntry, type Reset } from './log';

/**
 * The deck's last reset, and those just before it with no card answered in between. Undoing the last
 * of two resets in a row would bring nothing back.
 */
export function resetsToUndo(entries: readonly LogEntry[], deck: string): Reset[] {
  const resets = standingResets(entries).filter((reset) => reset.deck === deck);
  const lastAnswer = standingAnswers(entries.filter(({ kind }) => kind !== 'reset')).findLast(
    (answer) =>
      answer.deck === deck &&
      answer.mode !== 'play' &&
      resets[0] &&
      compareEntries(answer, resets[0]) < 0,
  );
  return resets.filter((reset) => !lastAnswer || compareEntries(lastAnswer, reset) < 0);
}
