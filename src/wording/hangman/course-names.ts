import type { CourseId } from '../../games/hangman/strategies/strategy';

export const COURSE_NAMES: Record<CourseId, string> = {
  classic: 'Classic',
  optimal: 'Optimal',
  essentials: 'Essentials',
  'one-order': 'One order',
};
