import { expect, it } from 'vitest';
import { standingAnswers, standingResets, type LogEntry } from '../../src/training/log';
import { resetsToUndo } from '../../src/training/resets';
import { answerOn, FIRST_DAY } from './learner';
import { idsOf } from './made-up';

const answer = (id: string, rest = {}) =>
  answerOn(FIRST_DAY, 'card', 'good', { id, deck: 'one', ...rest });
const reset = (id: string, deck = 'one') => ({ id, kind: 'reset', deck });
const undo = (undoes: string) => ({ id: `undo ${undoes}`, kind: 'undo', undoes });
const [a, b, R, S] = [answer('a'), answer('b'), reset('R'), reset('S')];

/** Numbered in the order given, and then stored out of order. */
function logOf(drafts: object[]): LogEntry[] {
  const log = drafts.map((draft, order) => ({ ...draft, order }) as LogEntry);
  return [...log.slice(1), log[0]];
}

it.each([
  ['answers count in their order', [b, a], 'ba', ''],
  ['an undo takes back one answer', [a, b, undo('a')], 'b', ''],
  ['an undo reaches only backwards', [undo('a'), a], 'a', ''],
  ['a reset sets aside what came before it', [a, R, b], 'b', 'R'],
  ['a reset leaves other decks alone', [a, reset('R', 'two')], 'a', 'R'],
  ['undoing a reset brings its answers back', [a, R, b, undo('R')], 'ab', ''],
  ['the latest reset comes first', [a, R, b, S], '', 'SR'],
  ['an unknown kind does nothing', [a, { id: 'x', kind: 'x', deck: 'one', undoes: 'a' }], 'a', ''],
])('%s', (_, drafts, answers, resets) => {
  const log = logOf(drafts);
  expect([standingAnswers(log), standingResets(log)].map(idsOf)).toEqual([answers, resets]);
});

it('entries of two devices with the same order go by their ids', () => {
  const log = [b, answer('c'), a].map((entry) => ({ ...entry, order: 1 }));
  expect(idsOf(standingAnswers(log))).toBe('abc');
});

it.each([
  ['no reset', [a], ''],
  ["another deck's reset", [a, reset('R', 'two')], ''],
  ['a reset of nothing', [R], 'R'],
  ['two resets in a row', [a, R, S], 'SR'],
  ['two resets and then an answer', [a, R, S, b], 'SR'],
  ['an answer between two resets', [a, R, b, S], 'S'],
  ['only a game between them', [a, R, answer('b', { mode: 'play' }), S], 'SR'],
  ['only another deck between them', [a, R, answer('b', { deck: 'two' }), S], 'SR'],
  ['only an undone answer between them', [a, R, b, undo('b'), S], 'SR'],
  ['a reset that is already undone', [a, R, S, undo('S')], 'R'],
])('the resets to undo after %s', (_, drafts, resets) => {
  expect(idsOf(resetsToUndo(logOf(drafts), 'one'))).toBe(resets);
});
