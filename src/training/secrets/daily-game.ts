import { maxBy } from '../../collections';
import { shuffled, type Random } from '../../random';
import { daysSince, type Day } from '../days';
import { cardsForMatch } from '../schedule/match/match-day';
import { secretsOf } from './secrets';
import type { Study } from '../schedule/study';

/** A miss longer ago than this no longer brings its word forward. */
const LATELY_DAYS = 7;

/** Words that were missed lately and not played since come first, and then those played longest ago. */
export function chooseSecret(
  study: Study,
  lastPlayed: ReadonlyMap<string, Day>,
  random: Random,
): string | undefined {
  const { course, states, words, today } = study;
  const isShelved = (id: string): boolean =>
    !!states.get(id)?.shelved && states.get(id)!.lastDay === today;
  // A game must not ask what has been left for tomorrow.
  const resting = new Set([
    ...course.cards.flatMap(({ id, asks = [] }) => (isShelved(id) ? asks : [])),
    ...course.goals.flatMap((goal) => (goal.cards.some(isShelved) ? goal.words : [])),
  ]);
  const priorityOf = (word: string): number => {
    if (resting.has(word)) return -1;
    const played = lastPlayed.get(word) ?? -Infinity;
    const { known = true, lastDay = 0 } = words.get(word) ?? {};
    const isMissed = !known && daysSince(lastDay, today) <= LATELY_DAYS && lastDay >= played;
    return isMissed && played < today
      ? Infinity
      : Math.min(daysSince(played, today), Number.MAX_VALUE);
  };
  return maxBy(shuffled(secretsOf(study), random), priorityOf);
}

export function isCheatersDay({ course, states, today }: Study): boolean {
  return (
    !!course.alwaysWins &&
    today % 2 === 0 &&
    cardsForMatch(course).every(({ id }) => states.has(id))
  );
}
