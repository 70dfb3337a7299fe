import type { KilordleCourse } from '../../games/kilordle/course';
import { defineGame } from '../game';

export const kilordle = defineGame<KilordleCourse>({
  decks: [{ deck: 'kilordle/classic', name: 'Kilordle' }],
  fullScreenViews: ['game'],
  text: async () => (await import('../../wording/kilordle')).kilordleText,
  loadCourse: async ({ course }) => (await import('../../app/kilordle/course')).loadCourse(course),
  roundViews: () => import('./round-views'),
  explore: async () => (await import('./Explore')).Explore,
  play: async () => (await import('./Play')).Play,
  options: async () => (await import('./Options')).Options,
});
