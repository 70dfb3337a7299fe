import { maxBy } from '../../collections';
import type { Outcome } from '../../course';
import { lettersOf } from '../../words/letters';
import { Effort, isProven } from '../effort';
import type { Bounds, TimeUp } from '../effort';
import { letterWorstCase, spareMistakes } from './analysis';
import type { Question } from './analysis';
import { bestLetter, branchAt, cruellestReplies, usefulLetters } from './branch';
import type { Branch } from './branch';
import { guessedLetters, hasLetter, mistakesOf } from './position';
import type { Position } from './position';
import { WinChances } from './win-chance';

/** An exact win chance among more words than this would take far longer than anyone waits. */
const MAX_WORDS_FOR_CHANCES = 100;
const GLANCE_STEPS = 20_000;

export interface Guess extends Question {
  letter: string;
  /** The letter to compare with, such as the course's. By default, a best one. */
  rival?: string;
}

export interface Move {
  letter: string;
  hit: boolean;
  position: Position;
}

export interface Option {
  letter: string;
  /** Counted for the whole game. */
  worstCase: Bounds;
  /** How many fitting words have the letter. */
  inWords: number;
  winChance: number;
}

export interface Verdict {
  /** `weaker` lowers the win chance where the sure win was already gone. */
  kind: 'best' | 'safe' | 'losing' | 'weaker';
  /** Whether the game could be won for sure before this guess. */
  sureWin: boolean;
  /** Time ran out before everything was proven. */
  estimate: boolean;
  guess: Option;
  rival: Option;
  /** The cheater's best replies to the guess and to best play after it, and the word they end on. */
  line: Move[];
  lineWord: string;
}

function punishingLine(start: Branch, first: string): Pick<Verdict, 'line' | 'lineWord'> {
  const line: Move[] = [];
  let branch = start;
  for (let letter = first; ; letter = bestLetter(branch)) {
    branch = cruellestReplies(branch, letter)[0]!;
    line.push({ letter, hit: branch.cost === 0, position: branch.position });
    if (branch.set.length === 1)
      return { line, lineWord: branch.solver.table.wordsOf(branch.set)[0]! };
  }
}

export function judge(question: Guess, timeUp?: TimeUp): Verdict {
  const { position, words, lives, letter } = question;
  const branch = branchAt(position, words, new Effort(timeUp));
  const { solver, set } = branch;
  const best = solver.solve(set);
  const made = mistakesOf(position);
  const spare = spareMistakes(question);
  const sureWin = best.upper <= spare;
  const chances = new WinChances(
    solver,
    words.length > MAX_WORDS_FOR_CHANCES ? GLANCE_STEPS : Infinity,
  );
  let estimate = !isProven(best);

  const weigh = (option: string): Option => {
    const { lower, upper } = letterWorstCase(branch, option, best);
    const chance =
      upper <= spare
        ? { share: 1, exact: true }
        : chances.ofLetter(set, solver.table.alphabet.indexOf(option), spare);
    if (lower < upper || (!sureWin && !chance.exact)) estimate = true;
    return {
      letter: option,
      worstCase: { lower: made + lower, upper: made + upper },
      inWords: words.filter((word) => hasLetter(word, option)).length,
      winChance: chance.share,
    };
  };

  const bestOption = (): Option => {
    if (words.length === 1) {
      const guessed = guessedLetters(position);
      return weigh(lettersOf(words[0]!).find((own) => !guessed.has(own)) ?? letter);
    }
    if (sureWin) return weigh(bestLetter(branch));
    return maxBy(usefulLetters(branch).map(weigh), ({ winChance }) => winChance)!;
  };

  const guess = weigh(letter);
  const top = bestOption();
  const rival = question.rival === undefined ? top : weigh(question.rival);
  let kind: Verdict['kind'];
  if (!sureWin) kind = guess.winChance >= top.winChance ? 'best' : 'weaker';
  else if (guess.worstCase.upper <= made + best.upper) kind = 'best';
  else kind = guess.worstCase.upper < lives ? 'safe' : 'losing';
  return { kind, sureWin, estimate, guess, rival, ...punishingLine(branch, letter) };
}

/** How a letter other than the course's goes into the history. */
export function outcomeOf({ kind, guess, rival }: Verdict): Outcome {
  if (guess.inWords > 0 && guess.worstCase.upper <= rival.worstCase.upper) return 'off-course';
  return kind === 'losing' ? 'losing' : 'costly';
}
