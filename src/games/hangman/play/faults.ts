import { attemptOf, type GameFault } from '../../../course';
import { rescueId } from '../course/cards';
import type { HangmanCourse } from '../course/course';
import { letterCardsAt } from '../course/habits';
import type { Fits } from '../rules/phrase';
import type { Position } from '../rules/position';
import { isFault, type Verdict } from '../solver/verdict';
import { opponentOf, type HangmanGame } from './opponent';
import { courseNodeAt } from './review';

export interface JudgedTurn extends Fits {
  position: Position;
  verdict: Verdict;
}

/**
 * `asked` says whether a card has been asked before. A game with a clue has no faults, because its
 * player knows more than the solver does.
 */
export function faultsOf(
  course: HangmanCourse,
  game: HangmanGame,
  turns: readonly JudgedTurn[],
  asked: (card: string) => boolean,
): GameFault[] {
  if (opponentOf(game).clue) return [];
  return turns.flatMap(({ position, verdict }, turn): GameFault[] => {
    const { kind, estimate, guess, rival } = verdict;
    const node = courseNodeAt(course, position);
    if (turn < (game.given ?? 0) || !isFault(verdict) || estimate || node?.letter === guess.letter)
      return [];
    const outcome = kind === 'losing' ? kind : 'costly';
    const [taught] = letterCardsAt(course, node ? [node] : []);
    if (taught && asked(taught.id))
      return [{ turn, card: taught.id, attempt: attemptOf(outcome, [guess.letter]), isMiss: true }];
    const attempt = attemptOf(outcome, [guess.letter], rival.letter);
    return [{ turn, card: rescueId(position), attempt, isMiss: kind === 'losing' }];
  });
}

/** Whether a letter answers a rescue card. Where no sure win is left, it takes a best one. */
export function saves(verdict: Verdict): boolean {
  return verdict.guess.inWords > 0 && (verdict.kind === 'safe' || !isFault(verdict));
}
