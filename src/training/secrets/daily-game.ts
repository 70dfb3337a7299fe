import { maxBy } from '../../collections';
import { shuffled, type Random } from '../../random';
import { daysSince, type Day } from '../days';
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
  const { words, today } = study;
  const priorityOf = (word: string): number => {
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
  return !!course.alwaysWins && today % 2 === 0 && course.cards.every(({ id }) => states.has(id));
}
