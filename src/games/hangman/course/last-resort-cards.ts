import type { Card } from '../../../course';
import type { LastResort } from '../rules/word-list';
import { parseCardId, type CardId } from './card-ids';
import type { Prompt } from './cards';
import type { HangmanLesson } from './lessons';

const SECONDS = { lesson: 18, row: 6, stuck: 5 };

/** Where the rows decide most games, they wait no more days than this. */
const FRESH_DAYS = 2;

export const RESORT_LESSON: HangmanLesson = {
  kind: 'last-resort',
  id: 'last-resort',
  walk: [],
  seconds: SECONDS.lesson,
};

/** A card for each row, and a few for the next letter. They stand outside the tree, and in neither count. */
export function lastResortCards(
  { vowels, consonants, drills }: LastResort,
  isVital: boolean,
): Card<Prompt>[] {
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
      forMatch: kind === 'row',
      longestWait: kind === 'row' && isVital ? FRESH_DAYS : undefined,
    };
  });
}
