import { attemptOf, type GameFault } from '../../../course';
import { rescueId } from '../course/cards';
import type { HangmanCourse } from '../course/course';
import { letterCardsAt } from '../course/habits';
import type { Fits } from '../rules/phrase';
import type { Position } from '../rules/position';
import { isFault, type Verdict } from '../solver/verdict';
import type { Game } from './game';
import { opponentOf, type HangmanGame } from './opponent';
import { courseNodeAt } from './review';

export interface JudgedTurn extends Fits {
  position: Position;
  verdict: Verdict;
}

/** The turn of the first miss while only one word fitted, which shows that it was forgotten. -1 if none did. */
export function forgottenAt({ given = 0, word }: Game, turns: readonly JudgedTurn[]): number {
  return turns.findIndex(
    ({ words, slots, verdict }, turn) =>
      turn >= given && !slots && words.join() === word && verdict.guess.inWords === 0,
  );
}

/**
 * `asked` says whether a card has been asked before. With a clue, the only fault is to forget the
 * word, because the player knows more than the solver does.
 */
export function faultsOf(
  course: HangmanCourse,
  game: HangmanGame,
  turns: readonly JudgedTurn[],
  asked: (card: string) => boolean,
): GameFault[] {
  const forgotten = forgottenAt(game, turns);
  return turns.flatMap(({ position, words, verdict }, turn): GameFault[] => {
    if (turn === forgotten) {
      const card = course.cards.findLast(({ id, asks }) => asks?.includes(words[0]!) && asked(id));
      const attempt = { ...attemptOf('forgotten', [], words[0]), named: [] };
      if (card) return [{ turn, card: card.id, attempt, isMiss: true }];
    }
    if (opponentOf(game).clue) return [];
    const { kind, estimate, guess, rival } = verdict;
    const node = courseNodeAt(course, position);
    if (turn < (game.given ?? 0) || !isFault(verdict) || estimate || node?.letter === guess.letter)
      return [];
    const outcome = kind === 'losing' ? kind : 'costly';
    const [taught] = letterCardsAt(course, node ? [node] : []);
    if (taught && asked(taught.id))
      return [{ turn, card: taught.id, attempt: attemptOf(outcome, [guess.letter]), isMiss: true }];
    const attempt = attemptOf(outcome, [guess.letter], rival.letter);
    return [
      {
        turn,
        card: rescueId(position),
        attempt,
        isMiss: kind === 'losing' && (forgotten < 0 || turn < forgotten),
      },
    ];
  });
}

/** Whether a letter answers a rescue card. Where no sure win is left, it takes a best one. */
export function saves(verdict: Verdict): boolean {
  return verdict.guess.inWords > 0 && (verdict.kind === 'safe' || !isFault(verdict));
}
