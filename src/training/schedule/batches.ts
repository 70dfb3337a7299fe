import type { Card } from '../../course';
import { NEW_SECONDS_A_DAY, timeToLearn } from './day-length';
import type { Study } from './study';
/** A lesson, or a course, with no more than this left is finished today. */
const OVERRUN_SECONDS = 45;

/**
 * Cards in teaching order, cut into days. A day ends where a lesson or an ending does.
 * `secondsAfter` gives a day's time, from the days before it.
 */
export function dailyBatches(
  cards: readonly Card[],
  study: Study,
  secondsAfter: (days: readonly Card[][]) => number = () => NEW_SECONDS_A_DAY,
): Card[][] {
  const secondsOf = timeToLearn(study);
  // The time that is left of each card's lesson, as far as its cards follow each other.
  const rests = cards.map(() => 0);
  for (let index = cards.length - 1; index > 0; index--)
    if (cards[index]!.lesson === cards[index - 1]!.lesson)
      rests[index - 1] = rests[index]! + secondsOf(cards[index]!);
  const batches: Card[][] = [];
  let [spent, allowed] = [0, 0];
  let mayEnd = true;
  for (const [index, card] of cards.entries()) {
    if (spent >= allowed && mayEnd) {
      allowed = secondsAfter(batches);
      batches.push([]);
      spent = 0;
    }
    batches.at(-1)!.push(card);
    spent += secondsOf(card);
    const rest = rests[index]!;
    mayEnd = rest === 0 || (card.selfTaught === true && rest > OVERRUN_SECONDS);
  }
  if (batches.length > 1 && spent <= OVERRUN_SECONDS) batches.at(-2)!.push(...batches.pop()!);
  return batches;
}
