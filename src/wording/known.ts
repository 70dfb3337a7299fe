import { formatNumber, joinList, plural } from '../text';
import type { Counts } from '../training/schedule/counts';
import { namedCounts } from './counts';

/** As in "31 of 45 positions and 104 of 137 words known". */
export function describeCounts(counts: Counts, most = 2): string {
  const parts = namedCounts(counts)
    .slice(0, most)
    .map(({ known, total, noun }) => `${formatNumber(known)} of ${plural(total, noun)}`);
  return parts.length > 0 ? `${joinList(parts)} known` : 'Nothing to memorize';
}
