import type { HangmanCourse } from '../../../games/hangman/course/course';
import { gameOfEntry } from '../../../games/hangman/play/logged';
import { opponentOf } from '../../../games/hangman/play/opponent';
import { versionOf } from '../../../games/hangman/rules/version';
import type { Answer } from '../../../training/log';
import { describeKeeping } from '../../../wording/hangman/games';

/** Of the games that were played with this course and these words. A clue is a reason to leave any course. */
export function describeOnCourse(course: HangmanCourse, entries: readonly Answer[]): string {
  const games = entries
    .filter((entry) => entry.course === course.id)
    .map((entry) => gameOfEntry(entry, course.lives))
    .filter(
      (game) =>
        game.setup?.list === versionOf(course.list) &&
        game.setup.lives === course.lives &&
        !opponentOf(game).clue,
    );
  if (games.length === 0 || !course.cards.some(({ isPosition }) => isPosition)) return '';
  return describeKeeping(course, games, games.length < entries.length);
}
