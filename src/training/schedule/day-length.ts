import { sumBy } from '../../collections';
import type { Card, Course } from '../../course';
import type { Study } from './study';

/** With the day's reviews on top, a round takes about five minutes. */
export const NEW_SECONDS_A_DAY = 170;

/** A word that has to be learned has its lesson, and its card comes back. */
const SECONDS_TO_LEARN_WORD = 20;

/** Until someone's own answers tell, they are taken to lack so many words of so many. */
const PRESUMED = { lacking: 2, asked: 6 };

/** A day allows for so many misses, besides the new words that are lacking. */
const USUAL_MISSES = 2;

/**
 * The seconds of a day's cards, and the least and most of those that go to new ones. The game takes
 * the rest of the round. A `plain` day leaves room for the words that have to be learned, while one
 * of a course with a last resort counts them in, and so can be fuller.
 */
const DAYS = {
  plain: { all: 205, fewest: 40, most: NEW_SECONDS_A_DAY },
  counted: { all: 325, fewest: 1, most: 230 },
};

export function newSecondsBeside(reviewSeconds = 0, course?: Course): number {
  const { all, fewest, most } = course?.lastResort ? DAYS.counted : DAYS.plain;
  return Math.min(most, Math.max(fewest, all - reviewSeconds));
}

/** What today's misses have taken beyond those that a day allows for. New cards give way to that too. */
export function secondsOverrun(study: Study): number {
  const { course, states, today } = study;
  const begun = course.cards.filter(({ id }) => states.get(id)?.firstDay === today);
  const expected =
    USUAL_MISSES + shareLacking(study) * sumBy(begun, ({ asks = [] }) => asks.length);
  const missed = course.cards
    .flatMap(({ id }) => states.get(id) ?? [])
    .filter(({ lastDay, right }) => lastDay === today && !right);
  const misses = sumBy(
    missed,
    ({ words = [] }) => [...words.values()].filter(({ known }) => !known).length || 1,
  );
  return course.lastResort ? SECONDS_TO_LEARN_WORD * Math.max(0, misses - expected) : 0;
}

/** Of the words that were first asked before today, so that it holds steady through the day. */
function shareLacking({ course, states, today }: Study): number {
  const met = course.cards.filter(
    ({ id, asks }) => asks && (states.get(id)?.firstDay ?? today) < today,
  );
  const lacking = sumBy(met, ({ id }) => states.get(id)!.targets.played.length);
  return (PRESUMED.lacking + lacking) / (PRESUMED.asked + sumBy(met, ({ asks }) => asks!.length));
}

/** Each card's time, with its lesson's added to the first of that lesson's cards. */
export function timeToLearn(study: Study): (card: Card) => number {
  const firsts = new Map([...study.course.cards].reverse().map((card) => [card.lesson, card]));
  const lessons = new Map(study.course.lessons.map(({ id, seconds }) => [firsts.get(id), seconds]));
  const perWord = study.course.lastResort ? SECONDS_TO_LEARN_WORD * shareLacking(study) : 0;
  return (card) => card.seconds + (lessons.get(card) ?? 0) + perWord * (card.asks?.length ?? 0);
}
