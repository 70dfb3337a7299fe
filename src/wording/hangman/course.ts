import type { HangmanCourse } from '../../games/hangman/course/course';
import { type HangmanUnit, PHRASES_UNIT } from '../../games/hangman/course/lessons';
import { glyphOf } from '../../games/hangman/rules/word-list';
import { plural } from '../../text';
import { shownAs } from '../../words/gloss';
import type { CourseText } from '../course-text';
import { COURSE_NAMES } from './course-names';
import { describeNoTree, warningAbout } from './warnings';

export function unitTitle({ id, roots }: HangmanUnit): string {
  if (id === PHRASES_UNIT) return 'Phrases';
  return roots.length > 1 ? `${id} or more` : plural(Number(id), 'letter');
}

export function hangmanText(course: HangmanCourse): CourseText {
  const { list, strategy, standsInFor, lives } = course;
  return {
    deckName: `${list.name} hangman`,
    name: COURSE_NAMES[strategy.id],
    warning: standsInFor
      ? `${describeNoTree(standsInFor, lives)} This is Essentials instead.`
      : warningAbout(strategy),
    word: (word) => ({ ...shownAs(list, word), glyph: glyphOf(list, word) }),
    words: list.words,
  };
}
