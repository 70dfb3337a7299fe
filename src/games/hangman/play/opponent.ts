import { sumBy } from '../../../collections';
import { pick, type Random } from '../../../random';
import { Effort, type TimeUp } from '../../effort';
import type { HangmanCourse } from '../course/course';
import { clueFor } from '../rules/clue';
import { compoundsOf } from '../rules/compounds';
import type { Fits } from '../rules/phrase';
import { fitsInGame, partsOf } from '../rules/phrase-answers';
import { byOpening, type Position } from '../rules/position';
import { pickable, type WordList } from '../rules/word-list';
import { spareMistakes } from '../solver/analysis';
import { branchAt, cruellestReplies } from '../solver/branch';
import { bestWorstCase, type Strategy } from '../strategies/strategy';
import { positionOf, type Game } from './game';

/** Who holds the word. */
export interface Opponent {
  picks: 'any' | 'hardest' | 'phrase';
  cheats?: boolean;
  /** It shows the word's meaning. */
  clue?: boolean;
}

/** By the id that a game has in the log, after `game:`. */
export const OPPONENTS = {
  honest: { picks: 'any' },
  daily: { picks: 'any' },
  clue: { picks: 'any', clue: true },
  cheater: { picks: 'hardest', cheats: true },
  rehearsal: { picks: 'any' },
  final: { picks: 'hardest', cheats: true },
  paper: { picks: 'any' },
  challenge: { picks: 'any' },
} satisfies Record<string, Opponent>;

export type OpponentId = keyof typeof OPPONENTS;

/** A game that is saved as it goes, and logged at its end. */
export interface HangmanGame extends Game {
  id: string;
  opponent: OpponentId;
  /** Where it is not quite the usual one of that id. */
  chosen?: Opponent;
  /** A cheater that keeps to its word for as long as no other would beat the guesser. */
  patient?: boolean;
  /** The id of the game from whose review this one was begun. */
  replays?: string;
  /** Of a game on paper, as YYYY-MM-DD. */
  date?: string;
}

export function opponentOf({ opponent, chosen }: HangmanGame): Opponent {
  return chosen ?? OPPONENTS[opponent];
}

/** A common compound, or where the list has none, any two of these words. */
function pickPhrase(list: WordList, words: readonly string[], random: Random): string {
  const compounds = compoundsOf(list);
  const single = words.filter((word) => !word.includes(' '));
  if (compounds.length > 0 || single.length === 0)
    return pick(compounds.length > 0 ? compounds : words, random);
  return `${pick(single, random)} ${pick(single, random)}`;
}

/** A new game, with its word picked. */
export function dealGame(
  chosen: Opponent,
  course: HangmanCourse,
  random: Random,
): Omit<HangmanGame, 'id'> {
  const { picks, cheats, clue } = chosen;
  const opponent = cheats ? 'cheater' : clue ? 'clue' : 'honest';
  const words = wordsFor(cheats && picks === 'any' ? OPPONENTS.cheater : chosen, course);
  return {
    opponent,
    chosen,
    word: picks === 'phrase' ? pickPhrase(course.list, words, random) : pick(words, random),
    lives: course.lives,
    guesses: [],
  };
}

/** A cheater starts with a length that costs best play the most. */
export function hardestWords(words: readonly string[], strategy: Strategy): string[] {
  const worst = bestWorstCase(strategy);
  const hardest = new Set(
    byOpening(words).flatMap((opening, index) =>
      strategy.lengths[index]!.best.upper === worst ? opening.words : [],
    ),
  );
  return words.filter((word) => hardest.has(word));
}

export interface Turn extends Fits {
  position: Position;
  letter: string;
  /** For a patient cheater: its word, and the mistakes that the guesser can still afford. */
  holding?: { word: string; spare: number };
}

/** The word that a cheater claims after this guess. Equally cruel replies are drawn at random. */
export function cheat(
  { position, letter, holding, ...fits }: Turn,
  random: Random,
  timeUp?: TimeUp,
): string {
  const branch = branchAt(position, fits, new Effort(timeUp));
  const replies = cruellestReplies(branch, letter);
  const { solver, set: cruellest, cost } = replies[0]!;
  if (holding && cost + solver.solve(cruellest).upper <= holding.spare) return holding.word;
  const { table } = solver;
  let place = Math.floor(random() * sumBy(replies, ({ set }) => table.size(set)));
  // Each of the answers that those replies leave is equally likely.
  const { set } = replies.find((reply) => (place -= table.size(reply.set)) < 0)!;
  return table.answerAt(set, place + table.size(set));
}

/** What a cheater needs in order to answer a guess. */
export function turnOf(game: Game & { patient?: boolean }, letter: string, list: WordList): Turn {
  const { word, lives, patient } = game;
  const position = positionOf(game);
  // The word in hand stays on offer, as a game from an earlier version may have picked any.
  const onOffer = [...new Set([...partsOf(list.words, word), ...pickable(list, list.words)])];
  const holding = patient ? { word, spare: spareMistakes({ position, lives }) } : undefined;
  return { position, ...fitsInGame(onOffer, word, position), letter, holding };
}

/** The words that an opponent picks from. */
export function wordsFor({ picks, clue }: Opponent, { list, strategy }: HangmanCourse): string[] {
  const preferred = picks === 'hardest' ? hardestWords(list.words, strategy) : [];
  return [preferred, list.words]
    .map((words) => pickable(list, words).filter((word) => !clue || clueFor(list, word)))
    .find(({ length }) => length > 0)!;
}
