import type { WordleCourse } from '../../games/wordle/course';
import { defineGame } from '../game';

const deck = (): Promise<typeof import('./deck')> => import('./deck');

export const wordle = defineGame<WordleCourse>({
  decks: [{ deck: 'wordle/classic', name: 'Wordle' }],
  fullScreenViews: ['game', 'elsewhere'],
  text: async () => (await deck()).text,
  beforeOpening: async (id) => (await deck()).beginWithEveryday(id),
  loadCourse: async (request, job) => (await deck()).loadCourse(request, job),
  panels: () => import('./panels'),
  roundViews: () => import('./round-views'),
  explore: async () => (await import('./Explore')).Explore,
  play: async () => (await import('./play/Play')).Play,
  options: async () => (await import('./Options')).Options,
});
