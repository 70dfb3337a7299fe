import { weaklyMemoized } from '../../../collections';
import type { Card } from '../../../course';
import { alphabetOf, isJoined } from '../../../words/spelling/letters';
import { rescueId, type Prompt } from '../course/cards';
import type { HangmanCourse } from '../course/course';
import { subtree, type TreeNode } from '../course/tree';
import { nextResort } from '../rules/can-stand';
import { applyRules, type HouseRules } from '../rules/house-rules';
import {
  fittingWords,
  guessedLetters,
  hasLetter,
  positionKey,
  type Position,
} from '../rules/position';
import { lastResortOf, type WordList } from '../rules/word-list';
import { isFault, type Verdict } from '../solver/verdict';
import { winsForSure } from '../strategies/strategy';
import { positionOf, positionsOf, type Game } from './game';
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

const nodesByKey = weaklyMemoized(
  (roots: TreeNode[]) =>
    new Map(roots.flatMap(subtree).map((node) => [positionKey(node.position), node])),
);

export function courseNodeAt({ roots }: HangmanCourse, position: Position): TreeNode | undefined {
  return nodesByKey(roots).get(positionKey(position));
}

/** Whether each of its player's guesses at a letter card's position was that card's letter. */
export function isOnCourse(course: HangmanCourse, game: Game): boolean {
  const positions = positionsOf(game);
  return game.guesses.every(
    (letter, turn) =>
      turn < (game.given ?? 0) ||
      letter === (courseNodeAt(course, positions[turn]!)?.letter ?? letter),
  );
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

/** One guess of a game, against the course. It needs no solver. */
export interface CheckedGuess {
  position: Position;
  letter: string;
  /** The course's letter, where it has one. */
  expected?: string;
  /** What it keeps to: that letter, an ending's rule, or the last resort. */
  follows?: 'card' | 'word' | 'resort';
}

/** An ending's rule holds until a guess keeps neither to it nor to the last resort. */
export function checkGuesses(course: HangmanCourse, game: Game): CheckedGuess[] {
  const resort = isJoined(game.word) ? undefined : lastResortOf(course);
  const isPromised = game.lives >= course.lives;
  let isInEnding = false;

  return game.guesses.map((letter, turn): CheckedGuess => {
    const position = positionOf({ ...game, guesses: game.guesses.slice(0, turn) });
    const node = courseNodeAt(course, position);
    const expected = node?.letter ?? undefined;
    isInEnding = !expected && (isInEnding || (!!node && winsForSure(course.strategy)));
    if (expected)
      return {
        position,
        letter,
        expected,
        follows: letter === expected && isPromised ? 'card' : undefined,
      };

    if (resort && nextResort(resort.order, position, resort.shape) === letter)
      return { position, letter, follows: 'resort' };
    isInEnding &&= fittingWords(course.list.words, position).some((word) =>
      hasLetter(word, letter),
    );
    return { position, letter, follows: isInEnding && isPromised ? 'word' : undefined };
  });
}

/** The letter that the course, or in No words the last resort, has in place of this guess. */
export function wantedAt(
  course: HangmanCourse,
  { position, letter, expected, follows }: CheckedGuess,
): string | undefined {
  const resort =
    !course.teachesWords && !follows && !isJoined(position.pattern) && lastResortOf(course);
  const wanted =
    expected ?? (resort ? nextResort(resort.order, position, resort.shape) : undefined);
  return wanted === letter ? undefined : wanted;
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
