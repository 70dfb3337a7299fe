import type { HangmanCourse } from '../../games/hangman/course/course';
import { habitFinder, type HabitCode } from '../../games/hangman/course/habits';
import type { Habits } from '../game';
import type { ListKind } from '../list-kind';
import { FriendsResult } from './friends/FriendsResult';
import { NewChallenge } from './friends/NewChallenge';
import { PlayChallenge } from './friends/PlayChallenge';
import {
  CannotStand,
  DeadLetters,
  Departures,
  ForgottenWords,
  Misfits,
  MixUps,
  Skips,
} from './habits/Cases';
import { DailyPuzzle } from './play/DailyPuzzle';

export { Explore } from './explore/Explore';
export { Options } from './options/Options';
export { MatchPanel } from './explore/PocketCard';
export { Play } from './play/Play';
export { describeOnCourse } from './play/on-course';

export const links = {
  challenge: PlayChallenge,
  result: FriendsResult,
  puzzle: DailyPuzzle,
  'new-challenge': NewChallenge,
};

const pages: Record<HabitCode, Habits<HangmanCourse>['pages'][string]> = {
  'cannot-stand': { name: 'A letter that cannot stand there', Cases: CannotStand },
  'dead-letter': { name: 'A letter that no word has', Cases: DeadLetters },
  'mix-up': { name: 'Mixing up two chains', Cases: MixUps },
  skipping: { name: 'Skipping ahead', Cases: Skips },
  leaving: { name: 'Leaving your course in a game', Cases: Departures },
  forgetting: { name: 'Forgetting a word', Cases: ForgottenWords },
  misfit: { name: 'A word that cannot fit', Cases: Misfits },
};

export const habits = { finderFor: habitFinder, pages };

export const lists: ListKind = {
  game: 'hangman',
  addTitle: 'Add a word list',

  note: 'Paste words or pick a file, and get a hangman course.',
  wordsLabel: 'Words',
  deletion:
    'Its words, your hooks and its house rules are removed for good. Your past answers and games stay in your history and its backups, with any words that they name.',
  shareable: true,
};
