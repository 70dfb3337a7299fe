/** One measurement for each process. A case prepares its input and returns the work to be timed. */
import { countPositions } from '../../src/games/hangman/all-positions';
import { shippedList } from '../shipped';

const CASES: Record<string, (...args: string[]) => () => unknown> = {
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
