import type { HangmanCourse } from '../../games/hangman/course/course';
import { type Game, missesOf, resultOf } from '../../games/hangman/play/game';
import type { OpponentId } from '../../games/hangman/play/opponent';
import { isOnCourse } from '../../games/hangman/play/review';
import { formatNumber, plural } from '../../text';
import { spelledAs } from '../../words/spelling/accents';
import type { Vocabulary } from '../../words/gloss';
import { COURSE_NAMES } from './course-names';

export const OPPONENT_NAMES: Record<OpponentId, string> = {
  honest: 'Honest opponent',
  clue: 'With a clue',
  cheater: 'Against the cheater',
  daily: 'The day’s game',
  rehearsal: 'A rehearsal',
  final: 'The final',
  paper: 'On paper',
  challenge: "A friend's challenge",
};

export function describeResult(game: Game, list: Vocabulary = { words: [] }): string {
  const mistakes = missesOf(game).length;
  return resultOf(game) === 'won'
    ? `Won with ${plural(mistakes, 'mistake')}${mistakes > 0 && mistakes === game.lives - 1 ? ', on the last balloon' : ''}`
    : `Lost: it was ${spelledAs(list, game.word)}`;
}

/** As in "4 of 5 were on course". With `named`, it says which course. */
export function describeKeeping(
  course: HangmanCourse,
  games: readonly Game[],
  named = false,
): string {
  const kept = games.filter((game) => isOnCourse(course, game)).length;
  const which = named ? ` played with ${COURSE_NAMES[course.strategy.id]}` : '';
  return `${formatNumber(kept)} of ${plural(games.length, 'game')}${which} ${kept === 1 ? 'was' : 'were'} on course.`;
}
