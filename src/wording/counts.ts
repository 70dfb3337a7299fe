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

/** As in "31 of 45 positions and 104 of 137 words known". */
export function describeCounts(counts: Counts, most = 2): string {
  const parts = namedCounts(counts)
    .slice(0, most)
    .map(({ known, total, noun }) => `${formatNumber(known)} of ${plural(total, noun)}`);
  return parts.length > 0 ? `${joinList(parts)} known` : 'Nothing to memorize';
}
