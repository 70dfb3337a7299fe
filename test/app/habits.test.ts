import { expect, it, vi } from 'vitest';
import { habitFinder } from '../../src/games/hangman/course/habits';
import { JOB, openNewDevice } from './app';

vi.mock('../../src/ui/games', async () => ({
  loadCourse: (await import('../../src/app/hangman/course')).loadCourse,
  gameOf: () => ({ screens: async () => ({ habits: { finderFor: habitFinder } }) }),
}));

it('names a habit by the course in which its mistake was made', async () => {
  const app = await openNewDevice();
  await app.chooseCourse('hangman/toki-pona', 'one-order');
  await app.settle();
  const { habitsFor } = await import('../../src/ui/habits');
  const { habitOf } = await habitsFor(app.study.value, ['classic'], JOB);
  const mistake = { card: 'letter:____/a=e', outcome: 'costly', guess: 'i', day: 1 };
  expect([habitOf({ ...mistake, course: 'classic' }), habitOf(mistake)]).toEqual([
    'skipping',
    undefined,
  ]);
});
