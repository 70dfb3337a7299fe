import { loadCourse } from '../../app/hangman/course';
import type { HangmanCourse } from '../../games/hangman/course/course';
import { defineGame } from '../game';

export const hangman = defineGame<HangmanCourse>({
  decks: [
    { deck: 'hangman/toki-pona', name: 'toki pona hangman', note: 'A win that you can memorize.' },
    {
      deck: 'hangman/everyday-english',
      name: 'Everyday English hangman',
      note: 'Common words of every length.',
    },
    {
      deck: 'hangman/webster-a',
      name: "Webster's _a__ hangman",
      note: 'The hardest corner of a big dictionary.',
    },
  ],
  goalNoun: 'words',
  // Not on demand: most starts need it, and each further request delays the first screen.
  loadCourse,
  roundViews: () => import('./cards/round-views'),
  explore: async () => (await import('./explore/Explore')).Explore,
  play: async () => (await import('./play/Play')).Play,
  options: async () => (await import('./options/Options')).Options,
});
