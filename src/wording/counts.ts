import type { Course } from '../course';
import { formatNumber, joinList, plural } from '../text';
import type { Count, Counts, Standing } from '../training/schedule/counts';

export const STANDING_NAMES: Record<Standing, string> = {
  known: 'known',
  learning: 'learning',
  'to-come': 'to come',
};

/** The counts that a course has, each with its noun. */
export function namedCounts({
  positions,
  words,
}: Counts): (Count & { noun: 'position' | 'word' })[] {
  return [
    { ...positions, noun: 'position' as const },
    { ...words, noun: 'word' as const },
  ].filter(({ total }) => total > 0);
}

const LEFT_OUT_NAMED = 3;

/** Why the count of words is not that of the list, if it is not. */
export function describeLeftOut(
  course: Course,
  listed: readonly string[] = [],
): string | undefined {
  const asked = new Set(course.cards.flatMap(({ asks = [] }) => asks));
  const left = listed.filter((word) => !asked.has(word));
  if (asked.size === 0 || left.length === 0) return undefined;
  const which = left.length > LEFT_OUT_NAMED ? plural(left.length, 'more word') : joinList(left);
  const hasStrategy = course.cards.some(({ isPosition }) => isPosition);
  return `Not counted: ${which}, ${hasStrategy ? 'which no card asks for' : 'with no meaning to ask by'}.`;
}

/** As in "31 of 45 positions and 104 of 137 words known". */
export function describeCounts(counts: Counts, most = 2): string {
  const parts = namedCounts(counts)
    .slice(0, most)
    .map(({ known, total, noun }) => `${formatNumber(known)} of ${plural(total, noun)}`);
  return parts.length > 0 ? `${joinList(parts)} known` : 'Nothing to memorize';
}
