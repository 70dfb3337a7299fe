import { loadCourse } from '../../app/hangman/course';
import { TOKI_PONA_DECK, type HangmanCourse } from '../../games/hangman/course/course';
import { hangmanText } from '../../wording/hangman/course';
import { defineGame } from '../game';
import { welcome } from './Welcome';

export const hangman = defineGame<HangmanCourse>({
  decks: [
    { deck: TOKI_PONA_DECK, name: 'toki pona hangman' },
    { deck: 'hangman/everyday-english', name: 'Everyday English hangman' },
    { deck: 'hangman/webster-a', name: "Webster's _a__ hangman" },
  ],
  fullScreenViews: ['game', 'reversed', 'final', 'graduation', 'paper'],
  screens: {
    challenge: {
      load: async () => (await import('./friends/PlayChallenge')).PlayChallenge,
      fullScreen: true,
    },
    result: { load: async () => (await import('./friends/FriendsResult')).FriendsResult },
    puzzle: {
      load: async () => (await import('./play/DailyPuzzle')).DailyPuzzle,
      fullScreen: true,
    },
    'new-challenge': { load: async () => (await import('./friends/NewChallenge')).NewChallenge },
  },
  welcome,
  panels: () => import('./panels'),
  habits: () => import('./habits/habits'),
  text: () => Promise.resolve(hangmanText),
  // Not on demand: most starts need it, and each further request delays the first screen.
  loadCourse,
  roundViews: () => import('./cards/round-views'),
  explore: async () => (await import('./explore/Explore')).Explore,
  play: async () => (await import('./play/Play')).Play,
  options: async () => (await import('./options/Options')).Options,
});
