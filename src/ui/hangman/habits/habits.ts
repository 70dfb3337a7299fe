import type { ComponentType } from 'preact';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import type { HabitCode } from '../../../games/hangman/course/habits';
import type { HabitProps } from '../../game';
import { DeadLetters, ForgottenWords, Misfits, MixUps, Skips } from './Cases';

export { finderFor } from '../../../games/hangman/course/habits';

export const names: Record<HabitCode, string> = {
  'dead-letter': 'A letter that no word has',
  'mix-up': 'Mixing up two chains',
  skipping: 'Skipping ahead',
  forgetting: 'Forgetting a word',
  misfit: 'A word that cannot fit',
};

export const pages: Record<HabitCode, ComponentType<HabitProps<HangmanCourse>>> = {
  'dead-letter': DeadLetters,
  'mix-up': MixUps,
  skipping: Skips,
  forgetting: ForgottenWords,
  misfit: Misfits,
};
