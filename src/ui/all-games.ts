import { loadCourse } from '../app/hangman/course';
import { type HangmanCourse, TOKI_PONA_DECK } from '../games/hangman/course/course';
import type { KilordleCourse } from '../games/kilordle/course';
import type { WordleCourse } from '../games/wordle/course';
import { hangmanText } from '../wording/hangman/course';
import { loadRound, loadScreens, loadWordGames } from './chunks/load';
import { defineGame } from './game';
import { welcome } from './hangman/Welcome';

const wordle = async () => (await loadWordGames()).wordle;
const kilordle = async () => (await loadWordGames()).kilordle;

/** The registry, by the part of a deck's id that comes before the slash. The first deck is the default. */
export const ALL_GAMES = {
  hangman: defineGame<HangmanCourse>({
    decks: [
      { deck: TOKI_PONA_DECK, name: 'toki pona hangman' },
      { deck: 'hangman/everyday-english', name: 'Everyday English hangman' },
      { deck: 'hangman/webster-a', name: "Webster's _a__ hangman" },
    ],
    ownLists: { holds: ({ guesses }) => !guesses, noun: 'hangman' },
    fullScreenViews: ['game', 'reversed', 'rehearsal', 'final', 'graduation', 'paper'],
    links: {
      challenge: 'full-screen',
      puzzle: 'full-screen',
      result: 'page',
      'new-challenge': 'page',
    },
    isPlayedOnPaper: true,
    welcome,
    // Not on demand: most starts need it, and each further request delays the first screen.
    basics: () => Promise.resolve({ loadCourse, text: hangmanText }),
    views: async () => (await loadRound()).hangman,
    screens: async () => (await loadScreens()).hangman,
  }),
  wordle: defineGame<WordleCourse>({
    decks: [{ deck: 'wordle/classic', name: 'Wordle' }],
    ownLists: { holds: ({ guesses }) => !!guesses },
    fullScreenViews: ['game', 'elsewhere'],
    basics: wordle,
    views: wordle,
    screens: wordle,
  }),
  kilordle: defineGame<KilordleCourse>({
    decks: [{ deck: 'kilordle/classic', name: 'Kilordle' }],
    fullScreenViews: ['game'],
    basics: kilordle,
    views: kilordle,
    screens: kilordle,
  }),
};
