import type { WordleCourse } from '../../games/wordle/course';
import { defineGame } from '../game';

export const wordle = defineGame<WordleCourse>({
  decks: [{ deck: 'wordle/classic', name: 'Wordle' }],
  fullScreenViews: ['game', 'elsewhere'],
  text: async () => (await import('../../wording/wordle/course')).wordleText,
  loadCourse: async (request, job) =>
    (await import('../../app/wordle/course')).loadCourse(request, job),
  panels: () => import('./panels'),
  roundViews: () => import('./round-views'),
  explore: async () => (await import('./Explore')).Explore,
  play: async () => (await import('./play/Play')).Play,
  options: async () => (await import('./Options')).Options,
});
