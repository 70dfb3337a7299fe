import { attemptOf } from '../../course';
import type { HangmanCourse } from '../../games/hangman/course/course';
import { gameAsRead } from '../../games/hangman/play/as-read';
import { positionsOf, resultOf } from '../../games/hangman/play/game';
import { setupOf } from '../../games/hangman/play/logged';
import type { HangmanGame } from '../../games/hangman/play/opponent';
import { isAnswer } from '../../games/hangman/rules/phrase-answers';
import type { FinishedGame } from '../games/judging';
import { type GameSlot, openSlot } from '../store/game-slot';

/** The game must be over. */
export function entryOf(
  course: Pick<HangmanCourse, 'rules' | 'list'>,
  game: HangmanGame,
): FinishedGame {
  const { id, opponent, guesses, word } = game;
  return {
    id,
    card: `game:${opponent}`,
    ...attemptOf(resultOf(game)!, guesses, word),
    setup: setupOf(course, game),
  };
}

export function saveMove(
  course: HangmanCourse,
  slot: GameSlot<HangmanGame>,
  game: HangmanGame,
): void {
  if (resultOf(game)) slot.finish(game, entryOf(course, game));
  else slot.move(game);
}

export function openGames(course: HangmanCourse): Promise<GameSlot<HangmanGame>> {
  return openSlot<HangmanGame>(course, 'game', {
    upgrade: gameAsRead,
    isPlayable: (game) => isAnswer(course.list.words, game.word) && positionsOf(game).length > 0,
    isOver: (game) => resultOf(game) !== null,
    hasBegun: ({ guesses }) => guesses.length > 0,
  });
}
