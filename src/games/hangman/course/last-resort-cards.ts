import type { Card } from '../../../course';
import type { Shape } from '../rules/shape';
import type { LastResort, WordList } from '../rules/word-list';
import { parseCardId, type CardId } from './card-ids';
import type { Prompt } from './cards';
import type { HangmanLesson } from './lessons';

const SECONDS = { lesson: 18, row: 6, stuck: 5 };

export const RESORT_LESSON: HangmanLesson = {
  kind: 'last-resort',
  id: 'last-resort',
  walk: [],
  seconds: SECONDS.lesson,
};

/** Undefined unless the list has a shape, and the course rows of its own. */
export function lastResortOf({
  list,
  id,
}: {
  list: WordList;
  id: string;
}): (LastResort & { shape: Shape; order: string }) | undefined {
  const [{ shape }, rows] = [list, list.lastResorts?.[id]];
  return shape && rows && { ...rows, shape, order: rows.vowels + rows.consonants };
}

/** A card for each row, and a few for the next letter. They stand outside the tree, and in neither count. */
export function lastResortCards({ vowels, consonants, drills }: LastResort): Card<Prompt>[] {
  const ids = [
    `row:vowels=${vowels}`,
    `row:consonants=${consonants}`,
    ...drills.map((drill) => `stuck:${drill}`),
  ];
  return ids.map((id) => {
    const { kind, position, answers } = parseCardId(id) as CardId & { kind: 'row' | 'stuck' };
    const answer = answers[0]!;
    const node = { position, words: [], hit: true, letter: null, parent: null, children: [] };
    return {
      id,
      parent: null,
      lesson: RESORT_LESSON.id,
      prompt: { kind, node, answer },
      answer,
      seconds: SECONDS[kind],
      beforeMatch: true,
    };
  });
}
