import type { WordSet, WordTable } from '../solver/word-table';

/** The most that the fallback rule can cost, however its ties are broken. */
export function fallbackWorstCase(
  table: WordTable,
  set: WordSet,
  known = new Map<string, number>(),
): number {
  if (set.length <= 1) return 0;
  const key = set.join();
  let worst = known.get(key);
  if (worst !== undefined) return worst;

  const counts = table.countLetters(set);
  const letters = table.usefulLetters(set, counts);
  worst = 0;
  for (const letter of letters.filter((useful) => counts[useful] === counts[letters[0]!])) {
    const miss = table.miss(set, letter);
    if (miss.length > 0) worst = Math.max(worst, 1 + fallbackWorstCase(table, miss, known));
    for (const hit of table.hits(set, letter))
      worst = Math.max(worst, fallbackWorstCase(table, hit, known));
  }
  known.set(key, worst);
  return worst;
}
