import { compareScores } from '../../../collections';
import { Effort, isProven, type Bounds, type TimeUp } from '../../effort';
import type { Fits } from '../rules/phrase';
import { guessedLetters, hasBlank, mistakesOf, type Position } from '../rules/position';
import { branchAt, type Branch } from './branch';
import { CERTAIN, WinChances, type Chance } from './win-chance';

/** Something must fit its position. */
export interface Question extends Fits {
  position: Position;
  lives: number;
}

/** Worst cases count further mistakes, not those already made. */
export interface Analysis {
  worstCase: Bounds;
  letters: Record<string, Bounds>;
  winChance: Chance;
  /** Each letter's win chance, where no sure win is known. */
  chances?: Record<string, Chance>;
  /** The lowest worst case while a sure win remains; after that, the highest win chance. */
  best: string[];
  bestProven: boolean;
}

/** The mistakes that can still be made without losing. */
export function spareMistakes({ position, lives }: Omit<Question, 'words'>): number {
  return lives - 1 - mistakesOf(position);
}

/** The worst case with this letter first, given the position's own. */
export function letterWorstCase(
  { solver, set }: Branch,
  letter: string,
  position: Bounds,
  steps = Infinity,
): Bounds {
  const index = solver.table.alphabet.indexOf(letter);
  const miss = solver.table.miss(set, index);
  if (miss.length === 0) return position;

  const holds = isProven(position)
    ? solver.effort.attempt(() => solver.holds(set, index, position.upper), steps)
    : undefined;
  if (holds !== undefined) {
    const exact = position.upper + (holds ? 0 : 1);
    return { lower: exact, upper: exact };
  }
  const afterMiss = solver.quickBounds(miss);
  return {
    lower: Math.max(position.lower, afterMiss.lower + 1),
    upper: Math.max(position.upper, Math.min(afterMiss.upper, position.upper) + 1),
  };
}

function lowest(letters: readonly string[], scoreOf: (letter: string) => number): string[] {
  const least = Math.min(...letters.map(scoreOf));
  return letters.filter((letter) => scoreOf(letter) === least);
}

export function analyse(
  question: Question,
  alphabet: readonly string[],
  timeUp?: TimeUp,
): Analysis {
  const { position } = question;
  const branch = branchAt(position, question, new Effort(timeUp));
  const { solver, set } = branch;
  const worstCase = solver.solve(set);
  const guessed = guessedLetters(position);
  const open = alphabet.filter((letter) => !guessed.has(letter));
  const letters = Object.fromEntries(
    open.map((letter) => [letter, letterWorstCase(branch, letter, worstCase)]),
  );
  const spare = spareMistakes(question);
  const playable = spare >= 0 && hasBlank(position);
  // A certain miss can tie with the best letters, but is never one of them.
  const hitting = open.filter((letter) => playable && solver.table.alphabet.includes(letter));
  if (worstCase.upper <= spare) {
    const best = lowest(hitting, (letter) => letters[letter]!.upper);
    const bestProven = isProven(worstCase) && hitting.every((letter) => isProven(letters[letter]!));
    return { worstCase, letters, winChance: CERTAIN, best, bestProven };
  }

  const counter = new WinChances(solver);
  const whole = counter.ofPosition(set, spare);
  const chances = Object.fromEntries(
    open.map((letter) => [
      letter,
      counter.ofLetter(set, solver.table.alphabet.indexOf(letter), spare),
    ]),
  );
  const share = Math.max(whole.share, ...hitting.map((letter) => chances[letter]!.share));
  return {
    worstCase,
    letters,
    winChance: { ...whole, share },
    chances,
    best: lowest(hitting, (letter) => -chances[letter]!.share),
    bestProven: hitting.every((letter) => chances[letter]!.exact),
  };
}

/** What a letter's worst case makes of it. Nothing, where no letter can promise a win. */
export function standingOf(
  letter: Bounds,
  position: Bounds,
  spare: number,
): 'estimate' | 'best' | 'safe' | 'losing' | undefined {
  if (!isProven(letter)) return 'estimate';
  if (position.upper > spare) return undefined;
  if (letter.upper === position.lower) return 'best';
  return letter.upper <= spare ? 'safe' : 'losing';
}

/** Best first. */
export function rankLetters({ letters, chances }: Pick<Analysis, 'letters' | 'chances'>): string[] {
  const scores = (letter: string): number[] => [
    -(chances?.[letter]!.share ?? 1),
    letters[letter]!.upper,
    letters[letter]!.lower,
  ];
  return Object.keys(letters).sort((a, b) => compareScores(scores(a), scores(b)));
}
