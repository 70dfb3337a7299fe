import { groupBy, sumBy } from '../../collections';
import type { Card } from '../../course';
import type { Study } from './study';

/** With the day's reviews on top, a round takes about five minutes. */
export const NEW_SECONDS_A_DAY = 170;
/** A lesson, or a course, with no more than this left is finished today. */
const OVERRUN_SECONDS = 45;

/** On a day of many reviews, new cards give way, down to this. */
const FEWEST_NEW_SECONDS = 40;
/** The game takes the rest of a round's five minutes, with the misses and the word lessons. */
const DAY_SECONDS = 205;

export function newSecondsBeside(reviewSeconds = 0): number {
  return Math.min(NEW_SECONDS_A_DAY, Math.max(FEWEST_NEW_SECONDS, DAY_SECONDS - reviewSeconds));
}

/** Each card's time, with its lesson's added to the first of that lesson's cards. */
export function timeToLearn(study: Study): (card: Card) => number {
  const firsts = new Map([...study.course.cards].reverse().map((card) => [card.lesson, card]));
  const lessons = new Map(study.course.lessons.map(({ id, seconds }) => [firsts.get(id), seconds]));
  return (card) => card.seconds + (lessons.get(card) ?? 0);
}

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
  const left = new Map(
    [...groupBy(cards, ({ lesson }) => lesson)].map(([lesson, group]) => [
      lesson,
      sumBy(group, secondsOf),
    ]),
  );
  const batches: Card[][] = [];
  let [spent, allowed] = [0, 0];
  let mayEnd = true;
  for (const card of cards) {
    if (spent >= allowed && mayEnd) {
      allowed = secondsAfter(batches);
      batches.push([]);
      spent = 0;
    }
    batches.at(-1)!.push(card);
    spent += secondsOf(card);
    const rest = left.get(card.lesson)! - secondsOf(card);
    left.set(card.lesson, rest);
    mayEnd = rest === 0 || (card.selfTaught === true && rest > OVERRUN_SECONDS);
  }
  if (batches.length > 1 && spent <= OVERRUN_SECONDS) batches.at(-2)!.push(...batches.pop()!);
  return batches;
}
