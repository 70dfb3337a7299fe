/** The definitions, written out with no shortcut and no code from src. Slow, and plainly right. */
import fc from 'fast-check';

export interface Split {
  words: string[];
  cost: number;
}

export function split(words: string[], letter: string): Split[] {
  const groups = new Map<string, string[]>();
  for (const word of words) {
    const shape = [...word].map((spelled) => (spelled === letter ? 'x' : '.')).join('');
    groups.set(shape, [...(groups.get(shape) ?? []), word]);
  }
  return [...groups].map(([shape, group]) => ({ words: group, cost: shape.includes('x') ? 0 : 1 }));
}

export function tellingLetters(words: string[]) {
  return [...new Set(words.join(''))].filter((letter) => split(words, letter).length > 1);
}

function memoized<Result>(compute: (words: string[], spare: number) => Result) {
  const known = new Map<string, Result>();
  return (words: string[], spare = 0): Result => {
    const key = `${spare} ${words.join()}`;
    if (!known.has(key)) known.set(key, compute(words, spare));
    return known.get(key)!;
  };
}

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

export function letterWorstCase(words: string[], letter: string): number {
  return Math.max(...split(words, letter).map((part) => part.cost + worstCase(part.words)));
}

export const worstCase = memoized((words): number =>
  words.length === 1
    ? 0
    : Math.min(...tellingLetters(words).map((letter) => letterWorstCase(words, letter))),
);

export const carelessWorstCase = memoized((words): number =>
  Math.max(
    0,
    ...tellingLetters(words)
      .flatMap((letter) => split(words, letter))
      .map((part) => part.cost + carelessWorstCase(part.words)),
  ),
);

export function letterWins(words: string[], letter: string, spare: number): number {
  return sum(split(words, letter).map((part) => wins(part.words, spare - part.cost)));
}

export const wins = memoized((words, spare): number => {
  if (spare < 0) return 0;
  if (words.length === 1) return 1;
  return Math.max(...tellingLetters(words).map((letter) => letterWins(words, letter, spare)));
});

/** The fewest total mistakes, and then positions, of any tree whose every letter is best. */
export const optimalTotals = memoized((words): [number, number] => {
  if (words.length === 1) return [0, 0];
  return tellingLetters(words)
    .filter((letter) => letterWorstCase(words, letter) === worstCase(words))
    .map((letter): [number, number] => {
      const parts = split(words, letter);
      return [
        sum(parts.map((part) => part.cost * part.words.length + optimalTotals(part.words)[0])),
        1 + sum(parts.map((part) => optimalTotals(part.words)[1])),
      ];
    })
    .sort((a, b) => a[0] - b[0] || a[1] - b[1])[0];
});

export const fewestPositions = memoized((words, spare): number => {
  if (spare < 0) return Infinity;
  if (carelessWorstCase(words) <= spare) return 0;
  const sizes = tellingLetters(words).map((letter) =>
    sum(split(words, letter).map((part) => fewestPositions(part.words, spare - part.cost))),
  );
  return 1 + Math.min(...sizes);
});

export const ALPHABET = [...'abcdeñж'];

/** Lists of one word length, dense enough that the words are hard to tell apart. */
export const smallLists = fc.integer({ min: 1, max: 4 }).chain((length) =>
  fc.uniqueArray(
    fc.string({ unit: fc.constantFrom(...ALPHABET), minLength: length, maxLength: length }),
    {
      minLength: 1,
      maxLength: length === 1 ? 6 : 24,
      size: 'max',
    },
  ),
);
