import type { Strategy } from '../../games/hangman/strategies/strategy';

export const COURSE_NAMES: Record<Strategy['id'], string> = {
  'words-only': 'Words only',
  classic: 'Classic',
  optimal: 'Optimal',
  essentials: 'Essentials',
  'one-order': 'One order',
  'no-words': 'No words',
};
