import { maxBy } from '../../../collections';
import type { Outcome } from '../../../course';
import { isJoiner, lettersOf } from '../../../words/spelling/letters';
import { Effort, isProven, type Bounds, type TimeUp } from '../../effort';
import { guessedLetters, hasLetter, mistakesOf, type Position } from '../rules/position';
import { type Shape } from '../rules/shape';
import { flawOfShape, type ShapeFlaw } from '../rules/shape-flaw';
import { letterWorstCase, spareMistakes, type Question } from './analysis';
import { bestLetter, branchAt, cruellestReplies, usefulLetters, type Branch } from './branch';
import { CERTAIN, isClearlyBelow, WinChances, type Chance } from './win-chance';

/** An exact win chance among more words than this would take far longer than anyone waits. */
const MAX_WORDS_FOR_CHANCES = 100;
const GLANCE_STEPS = 20_000;

export interface Guess extends Question {
  letter: string;
  /** The letter to compare with, such as the course's. By default, a best one. */
  rival?: string;
  /** The course teaches this letter here, so it is never a fault. */
  taught?: boolean;
  shape?: Shape;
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
  winChance: Chance;
}

export interface Verdict {
  /**
   * While a sure win remains: `safe` keeps it, `losing` gives it away, and `unproven` may do either.
   * After that, `weaker` lowers the win chance. `best` is proven, and `close` could not be told from it.
   */
  kind: 'best' | 'taught' | 'safe' | 'losing' | 'unproven' | 'weaker' | 'close';
  /** Whether a sure win was known before this guess. */
  sureWin: boolean;
  /** Whether it is proven that there was none. */
  canLose: boolean;
  /** Time ran out before everything was proven. */
  estimate: boolean;
  guess: Option;
  rival: Option;
  /** Why the guess cannot stand, if it cannot. */
  shapeFlaw?: ShapeFlaw;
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
    const { table } = branch.solver;
    if (table.size(branch.set) === 1) return { line, lineWord: table.answerAt(branch.set, 0) };
  }
}

/** The commonest of the best letters. */
function chooseLetter(branch: Branch, spare: number, chances: WinChances): string | undefined {
  const { solver, set, position } = branch;
  if (solver.table.size(set) === 1) {
    const guessed = guessedLetters(position);
    return lettersOf(solver.table.answerAt(set, 0)).find(
      (letter) => !guessed.has(letter) && !isJoiner(letter),
    );
  }
  if (solver.solve(set).upper <= spare) return bestLetter(branch);
  return maxBy(
    usefulLetters(branch),
    (letter) => chances.ofLetter(set, solver.table.alphabet.indexOf(letter), spare).share,
  );
}

function chancesAt({ solver, set }: Branch): WinChances {
  return new WinChances(solver, set.length > MAX_WORDS_FOR_CHANCES ? GLANCE_STEPS : Infinity);
}

/** What best play guesses. The position must have a blank. */
export function bestGuess(question: Question, timeUp?: TimeUp): string {
  const branch = branchAt(question.position, question, new Effort(timeUp));
  return chooseLetter(branch, spareMistakes(question), chancesAt(branch))!;
}

function kindByWorstCase({ worstCase }: Option, best: number, lives: number): Verdict['kind'] {
  if (worstCase.upper <= best) return 'best';
  if (worstCase.upper < lives) return 'safe';
  return worstCase.lower >= lives ? 'losing' : 'unproven';
}

function kindByChance({ winChance, inWords }: Option, top: Option): Verdict['kind'] {
  if (inWords === 0 || isClearlyBelow(winChance, top.winChance)) return 'weaker';
  return winChance.share >= top.winChance.share ? 'best' : 'close';
}

export function judge(question: Guess, timeUp?: TimeUp): Verdict {
  const { position, words, lives, letter, taught } = question;
  const branch = branchAt(position, question, new Effort(timeUp));
  const { solver, set } = branch;
  const best = solver.solve(set);
  const made = mistakesOf(position);
  const spare = spareMistakes(question);
  const sureWin = best.upper <= spare;
  const chances = chancesAt(branch);
  let estimate = !isProven(best);

  const weigh = (option: string): Option => {
    const { lower, upper } = letterWorstCase(branch, option, best);
    const winChance =
      upper <= spare
        ? CERTAIN
        : chances.ofLetter(set, solver.table.alphabet.indexOf(option), spare);
    if (lower < upper || (!sureWin && !winChance.exact)) estimate = true;
    return {
      letter: option,
      worstCase: { lower: made + lower, upper: made + upper },
      inWords: words.filter((word) => hasLetter(word, option)).length,
      winChance,
    };
  };

  const guess = weigh(letter);
  const top = weigh(chooseLetter(branch, spare, chances) ?? letter);
  const rival = question.rival === undefined ? top : weigh(question.rival);
  const isProvenBest = (): boolean => {
    const cannotMiss = solver.table.miss(set, solver.table.alphabet.indexOf(letter)).length === 0;
    if (cannotMiss) return true;
    if (sureWin) return isProven(best);
    const whole = guess.winChance.exact ? chances.ofPosition(set, spare) : undefined;
    return !!whole?.exact && whole.share <= guess.winChance.share;
  };
  const found = sureWin
    ? kindByWorstCase(guess, made + best.upper, lives)
    : kindByChance(guess, top);
  const kind = found === 'best' && !isProvenBest() ? 'close' : found;
  return {
    kind: taught && kind !== 'best' ? 'taught' : kind,
    sureWin,
    canLose: best.lower > spare,
    estimate,
    guess,
    rival,
    shapeFlaw: flawOfShape(question.shape, position, letter),
    ...punishingLine(branch, letter),
  };
}

export function isFault({ kind }: Verdict): boolean {
  return kind !== 'best' && kind !== 'taught' && kind !== 'close';
}

/** How the guess stands against its rival, by the measure that defines a best letter there. */
export function againstRival({ sureWin, guess, rival }: Verdict): 'better' | 'equal' | 'worse' {
  const beats = (a: Option, b: Option): boolean =>
    sureWin ? a.worstCase.upper < b.worstCase.upper : isClearlyBelow(b.winChance, a.winChance);
  if (guess.inWords === 0 || beats(rival, guess)) return 'worse';
  return beats(guess, rival) ? 'better' : 'equal';
}

/** How a letter other than the course's goes into the history. */
export function outcomeOf(verdict: Verdict): Outcome {
  if (againstRival(verdict) !== 'worse') return 'off-course';
  return verdict.kind === 'losing' ? 'losing' : 'costly';
}
