import type { Card } from '../../../course';
import { alphabetOf } from '../../../words/spelling/letters';
import { rescueId, type Prompt } from '../course/cards';
import type { HangmanCourse } from '../course/course';
import { lastResortOf } from '../course/last-resort-cards';
import { subtree, type TreeNode } from '../course/tree';
import { applyRules, type HouseRules } from '../rules/house-rules';
import {
  fittingWords,
  guessedLetters,
  hasLetter,
  positionKey,
  type Position,
} from '../rules/position';
import type { WordList } from '../rules/word-list';
import { isFault, type Verdict } from '../solver/verdict';
import { nextResort } from '../strategies/last-resort';
import { winsForSure } from '../strategies/strategy';
import { positionsOf } from './game';
import type { HangmanGame } from './opponent';

/** For judging a position by someone else's rules, where the course teaches nothing. */
export function underRules(
  course: HangmanCourse,
  base: WordList,
  rules: HouseRules,
): HangmanCourse {
  const list = applyRules(base, rules);
  return {
    ...course,
    list,
    rules,
    lives: rules.lives,
    alphabet: alphabetOf(list.words),
    roots: [],
  };
}

export function courseNodeAt({ roots }: HangmanCourse, position: Position): TreeNode | undefined {
  const key = positionKey(position);
  return roots.flatMap(subtree).find((node) => positionKey(node.position) === key);
}

/** The letters that keep to the course: its own, or in an ending any that a fitting word has. */
export function lettersOnCourse(course: HangmanCourse, position: Position): string[] {
  const taught = courseNodeAt(course, position)?.letter;
  const guessed = guessedLetters(position);
  const fitting = alphabetOf(fittingWords(course.list.words, position));
  return taught ? [taught] : fitting.filter((letter) => !guessed.has(letter));
}

/** Whether the course plays this letter here: on a letter card, or by its rule for an ending. */
export function isTaught(course: HangmanCourse, position: Position, letter: string): boolean {
  const node = courseNodeAt(course, position);
  if (node?.letter) return node.letter === letter;
  const fits = (word: string): boolean => hasLetter(word, letter);
  return !!node && winsForSure(course.strategy) && node.words.some(fits);
}

/** Whether this is the last resort's letter, at a position where one word fits and has not come to mind. */
function isLastResort(course: HangmanCourse, position: Position, letter: string): boolean {
  const resort = lastResortOf(course);
  if (!resort || fittingWords(course.list.words, position).length !== 1) return false;
  return nextResort(resort.order, position, resort.shape) === letter;
}

/** For each guess of a game. An ending's rule holds until a guess breaks it. */
export function taughtGuesses(course: HangmanCourse, game: HangmanGame): boolean[] {
  let ending: TreeNode | undefined;
  return positionsOf(game)
    .slice(0, -1)
    .map((position, turn) => {
      const words = ending && fittingWords(ending.words, position);
      const node = words ? undefined : courseNodeAt(course, position);
      const letter = game.guesses[turn]!;
      const follows = words
        ? words.some((word) => hasLetter(word, letter))
        : isTaught(course, position, letter);
      ending = follows && !node?.letter ? (ending ?? node) : undefined;
      return (follows && game.lives >= course.lives) || isLastResort(course, position, letter);
    });
}

/**
 * The cards that would have avoided a game's faults: those at the positions where it went wrong
 * and, from the first of them on, the course's own way to the word.
 */
export function cardsToDrill(
  course: HangmanCourse,
  game: HangmanGame,
  verdicts: readonly Verdict[],
): Card<Prompt>[] {
  const nodes = positionsOf(game).map((position) => courseNodeAt(course, position));
  const faults = game.guesses.slice(0, verdicts.length).flatMap((letter, turn) => {
    const expected = nodes[turn]?.letter;
    return (expected ? letter !== expected : isFault(verdicts[turn]!)) ? turn : [];
  });
  if (faults.length === 0) return [];

  const path = course.goals.find(({ words }) => words.includes(game.word))?.cards ?? [];
  const ahead = new Set(path.slice(Math.min(faults[0]!, path.length - 1)));
  const faulty = new Set(faults.map((turn) => nodes[turn]));
  const lostAt = verdicts.findIndex(({ kind }) => kind === 'losing');
  const rescue =
    lostAt >= 0 && !nodes[lostAt]?.letter && course.rescue?.(rescueId(positionsOf(game)[lostAt]!));
  return [
    ...course.cards.filter(
      ({ id, prompt }) => ahead.has(id) || (prompt.kind === 'letter' && faulty.has(prompt.node)),
    ),
    ...(rescue ? [rescue] : []),
  ];
}
