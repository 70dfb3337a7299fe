/** One measurement for each process. A case prepares its input and returns the work to be timed. */
import { readFileSync } from 'node:fs';
import { range } from '../../src/collections';
import { formatBounds } from '../../src/games/effort';
import { countPositions } from '../../src/games/hangman/all-positions';
import { openingBranches } from '../../src/games/hangman/branch';
import { solveOpenings } from '../../src/games/hangman/lengths';
import { byLength } from '../../src/words/letters';
import { readWordList } from '../../src/words/read';
import * as plain from '../games/hangman/plain-solver';
import { shippedList } from '../shipped';

const CASES: Record<string, (...args: string[]) => () => unknown> = {
  solve(list) {
    const { words } = shippedList(list);
    return () => solveOpenings(openingBranches(words)).map(formatBounds);
  },
  solvePlainly(list) {
    const { words } = shippedList(list);
    return () => [...byLength(words).values()].map((group) => plain.worstCase(group));
  },
  read(path) {
    return () => readWordList(readFileSync(path)).words.length;
  },
  refuse(limit) {
    const word = (index: number) =>
      index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
    const text = {
      bytes: () => 'a\n'.repeat(10_000_001),
      words: () =>
        range(1_500_000)
          .map((index) => `${word(index)},meaning`)
          .join('\n'),
      letters: () =>
        range(2_000_000)
          .map((index) => String.fromCharCode(0x4e00 + (index % 999)))
          .join('\n'),
    }[limit]!();
    const bytes = Buffer.from(text);
    return () => {
      try {
        return readWordList(bytes).words.length;
      } catch (error) {
        return /limit/.test(String(error)) ? 'refused' : String(error);
      }
    };
  },
  allPositions() {
    const { words } = shippedList();
    return () => Object.values(countPositions(words, 6)!);
  },
};

const [name, ...args] = process.argv.slice(2);
const work = CASES[name](...args);
const start = performance.now();
const value = await work();
const ms = performance.now() - start;
console.log(JSON.stringify({ ms, value, megabytes: process.resourceUsage().maxRSS / 1024 }));
