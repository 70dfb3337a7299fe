import type { HangmanCourse } from '../../games/hangman/course/course';
import type { Challenge } from '../../games/hangman/play/challenge';
import { type Game, missesOf, resultOf } from '../../games/hangman/play/game';
import { hasLetter, openingOf } from '../../games/hangman/rules/position';
import { versionOf } from '../../games/hangman/rules/version';
import type { WordList } from '../../games/hangman/rules/word-list';
import { plural } from '../../text';
import type { Counts } from '../../training/schedule/counts';
import { describeCounts } from '../known';
import { hangmanText } from './course';
import { nameSize } from './positions';

export function describeUnjudged({ own }: Challenge): string {
  return `This device lacks ${own ? `the word list "${own.name}"` : 'its word list'}. So the app cannot judge the guesses, or say what best play does.`;
}

export function describeOtherVersion({ own }: Challenge, list: WordList): string | undefined {
  return own && own.version !== versionOf(list)
    ? `It was sent with another version of ${list.name}, and is judged by yours.`
    : undefined;
}

/** Each guess as a hit or a miss, which gives no letter away. */
export function describeChallengeResult(game: Game): string {
  const { word, guesses } = game;
  const marks = guesses.map((letter) => (hasLetter(word, letter) ? '🟩' : '🟥')).join('');
  const result =
    resultOf(game) === 'won' ? `I won with ${plural(missesOf(game).length, 'mistake')}` : 'I lost';
  return `Your hangman of ${nameSize(openingOf(word))}: ${result}.\n${marks}`;
}

export function describePuzzleResult(date: string, saved: boolean, sawWords = false): string {
  const result = saved
    ? `🎈 Saved the game, ${sawWords ? 'with the words shown' : 'from memory'}.`
    : '💥 I gave the game away.';
  return `alasa nimi puzzle, ${date}\n${result}\nOnly one letter wins. Can you find it?`;
}

export function describeGraduation(course: HangmanCourse, counts: Counts): string {
  const { deckName, name } = hangmanText(course);
  return `🎈 I graduated in ${deckName}, with the ${name} course.\n${describeCounts(counts)}, and ten wins in ten games against a cheater.`;
}
