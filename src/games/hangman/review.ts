import type { Card } from '../../course';
import type { HangmanCourse, Prompt } from './course';
import { positionsOf } from './executioner';
import type { Game } from './executioner';
import { positionKey } from './position';
import type { Position } from './position';
import { subtree } from './tree';
import type { TreeNode } from './tree';
import type { Verdict } from './verdict';

export function courseNodeAt({ roots }: HangmanCourse, position: Position): TreeNode | undefined {
  const key = positionKey(position);
  return roots.flatMap(subtree).find((node) => positionKey(node.position) === key);
}

/**
 * The cards that would have avoided a game's faults: those at the positions where it went wrong
 * and, from the first of them on, the course's own way to the word.
 */
export function cardsToDrill(
  course: HangmanCourse,
  game: Game,
  verdicts: readonly Verdict[],
): Card<Prompt>[] {
  const nodes = positionsOf(game).map((position) => courseNodeAt(course, position));
  const faults = game.guesses.flatMap((letter, turn) => {
    const expected = nodes[turn]?.letter;
    return (expected ? letter !== expected : verdicts[turn]!.kind !== 'best') ? turn : [];
  });
  if (faults.length === 0) return [];

  const path = course.goals.find(({ words }) => words.includes(game.word))?.cards ?? [];
  const ahead = new Set(path.slice(Math.min(faults[0]!, path.length - 1)));
  const faulty = new Set(faults.map((turn) => nodes[turn]));
  return course.cards.filter(
    ({ id, prompt }) => ahead.has(id) || (prompt.kind === 'letter' && faulty.has(prompt.node)),
  );
}
