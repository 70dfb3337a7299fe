import type { HangmanCourse } from '../../games/hangman/course';
import { defineGame } from '../game';

export const hangman = defineGame<HangmanCourse>({
  goalNoun: 'words',
  loadCourse: async (request) => (await import('../../app/hangman/course')).loadCourse(request),
  roundViews: () => import('./round-views'),
  explore: async () => (await import('./Explore')).Explore,
  courses: async () => (await import('./Courses')).Courses,
});
