/** One measurement for each process. A case prepares its input and returns the work to be timed. */
import loadHighs from 'highs';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { range } from '../../src/collections';
import { openingBranches } from '../../src/games/hangman/solver/branch';
import { solveOpenings } from '../../src/games/hangman/solver/lengths';
import { countPositions } from '../../src/games/hangman/studies/all-positions';
import { phraseWorstCase } from '../../src/games/hangman/studies/pairs';
import { solveCover } from '../../src/games/kilordle/cover';
import { missingPairs } from '../../src/games/kilordle/pairs';
import { makeProblem } from '../../src/games/kilordle/problem';
import { integerCover } from '../../src/games/kilordle/programs';
import { ScoreTable } from '../../src/games/wordle/solver/score-table';
import { solveTree } from '../../src/games/wordle/solver/solve-tree';
import { formatPaths } from '../../src/games/wordle/tree';
import { formatBounds } from '../../src/wording/hangman/solving';
import { byLength } from '../../src/words/spelling/letters';
import { unpackList } from '../../src/words/link';
import { previewList } from '../../src/words/preview';
import * as plain from '../games/hangman/plain-solver';
import { plainScoreTable } from '../games/wordle/plain';
import { listsAt, shippedList, shippedLists } from '../shipped';
import { readWordList } from '../words/read-text';
import { workbook } from '../words/workbook';

const CASES: Record<string, (...args: string[]) => () => unknown> = {
  scoreTable() {
    const { answers, guesses } = shippedLists();
    const before = process.memoryUsage().arrayBuffers;
    return () => {
      const table = new ScoreTable(answers, guesses);
      return table.win && (process.memoryUsage().arrayBuffers - before) / 1e6;
    };
  },
  scoreTablePlainly() {
    const { answers, guesses } = shippedLists();
    return () => plainScoreTable(answers, guesses).length;
  },
  tree(flags, ...paths) {
    const { answers, guesses } = listsAt(...paths);
    const options = {
      opener: /opener=(\w+)/.exec(flags)?.[1] ?? 'salet',
      hard: flags.includes('hard'),
      prove: flags.includes('prove'),
    };
    return () => formatPaths(solveTree(new ScoreTable(answers, guesses), options).paths);
  },
  cover() {
    const { answers, guesses } = shippedLists();
    return async () => {
      const { cover, lowerBound } = solveCover(missingPairs(answers), guesses, {
        highs: await loadHighs(),
      });
      return [cover.length, lowerBound];
    };
  },
  coverByHighsAlone() {
    const { answers, guesses } = shippedLists();
    return async () =>
      integerCover(await loadHighs(), makeProblem(missingPairs(answers), guesses), Infinity)?.cover
        .length;
  },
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
        range(1_000_000)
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
        return String(error).includes(`${limit === 'bytes' ? 'MB' : limit}, which is the limit`)
          ? 'refused'
          : String(error);
      }
    };
  },
  refusePacked(kind) {
    const spaces = ' '.repeat(300_000_000);
    const packed =
      kind === 'link' ? deflateSync(spaces).toString('base64url') : workbook({ Big: spaces });
    return async () => {
      const problem =
        typeof packed === 'string'
          ? await unpackList(packed).catch(String)
          : (await previewList(packed, {})).problem;
      return String(problem).includes('unpacks to over') ? 'refused' : problem;
    };
  },
  refuseNested() {
    const packed = deflateSync('['.repeat(9e6) + ']'.repeat(9e6)).toString('base64url');
    return () =>
      unpackList(packed).then(
        () => 'read',
        () => 'refused',
      );
  },
  phrase(shape) {
    const groups = byLength(shippedList().words);
    return () => phraseWorstCase(shape.split('+').map((length) => groups.get(Number(length))));
  },
  /** The solver for single words, given every phrase as one word. */
  joinedPhrases(shape) {
    const groups = byLength(shippedList().words);
    const joined = shape
      .split('+')
      .map((length) => groups.get(Number(length)))
      .reduce((starts, slot) => starts.flatMap((start) => slot.map((word) => start + word)));
    return () => solveOpenings(openingBranches(joined)).map(formatBounds);
  },
  /** Each shape of so many words, with its worst case and its time. */
  phraseShapes(count) {
    const groups = byLength(shippedList().words);
    const shapes = range(Number(count)).reduce(
      (starts) =>
        starts.flatMap((start) =>
          [...groups.keys()]
            .filter((length) => length >= (start.at(-1) ?? 0))
            .map((length) => [...start, length]),
        ),
      [[]],
    );
    return () =>
      shapes.map((shape) => {
        const start = performance.now();
        const worstCase = phraseWorstCase(shape.map((length) => groups.get(length)));
        return { shape: shape.join('+'), worstCase, ms: performance.now() - start };
      });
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
