import { chosenCourse } from '../../games/wordle/course';
import type { CourseId, WordleCourse } from '../../games/wordle/course';
import type { CourseText } from '../course-text';
import { speakRow, spellRow } from './rows';

export const COURSE_NAMES: Record<CourseId, string> = {
  second: 'Second guesses',
  deep: 'Whole tree',
  'hard-second': 'Hard second guesses',
  'hard-deep': 'Hard whole tree',
};

export function lessonTitle({ stage, part }: WordleCourse['lessons'][number]): string {
  return `${stage === 'second' ? 'Second' : 'Later'} guesses, part ${part}`;
}

export function unitTitle({ start, nodes }: WordleCourse['units'][number]): string {
  return start === 0 ? `Top ${nodes.length}` : `${start + 1}–${start + nodes.length}`;
}

export function wordleText({ id, shorter }: WordleCourse): CourseText<WordleCourse> {
  return {
    deckName: 'Wordle',
    goalNoun: 'answers',
    name: COURSE_NAMES[chosenCourse(id)],
    shorterName: shorter && COURSE_NAMES[chosenCourse(shorter)],
    unit: unitTitle,
    card: ({ prompt: { rows } }) => ({
      title: rows.map(spellRow).join(' ') || 'Opener',
      detail: rows.length > 0 ? `after ${rows.map((row) => row.word).join(', ')}` : '',
      spaced: rows.length > 0,
    }),
    flashcard: ({ prompt: { rows, word } }) => [
      rows.map(speakRow).join('; ') || 'The opener',
      word,
    ],
  };
}
