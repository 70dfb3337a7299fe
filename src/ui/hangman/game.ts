import type { HangmanCourse } from '../../games/hangman/course';
import { defineGame } from '../game';

export const hangman = defineGame<HangmanCourse>({
  goalNoun: 'words',
  loadCourse: async (request, job) =>
    (await import('../../app/hangman/course')).loadCourse(request, job),
  roundViews: () => import('./round-views'),
  explore: async () => (await import('./Explore')).Explore,
  play: async () => (await import('./Play')).Play,
  options: async () => (await import('./Options')).Options,
});
