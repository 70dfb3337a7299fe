import { clueFor } from '../rules/clue';
import type { HouseRules } from '../rules/house-rules';
import { byOpening, lengthOf } from '../rules/position';
import { pickable, type WordList } from '../rules/word-list';
import { WORDS_ONLY, type Strategy } from '../strategies/strategy';
import { meaningCard } from './cards';
import { makeCourse, type HangmanCourse } from './course';

/** A card for each word's meaning. Nothing is solved, so its strategy knows and promises nothing. */
export function wordsOnlyCourse(
  deck: string,
  list: WordList,
  rules: HouseRules,
): HangmanCourse | undefined {
  const words = pickable(list, list.words).filter((word) => clueFor(list, word));
  if (words.length === 0) return undefined;
  const lengths = byOpening(list.words).map(({ position, words }) => ({
    length: lengthOf(position),
    words: words.length,
    best: { lower: 0, upper: Infinity },
    bestWins: { words: 0, exact: false },
    promise: null,
    wins: 0,
  }));
  const strategy: Strategy = {
    id: WORDS_ONLY,
    lives: rules.lives,
    steps: [],
    lengths,
    exact: false,
  };
  const course = makeCourse(deck, list, strategy, { rules, knowWords: true });
  const rootOf = new Map(course.roots.flatMap((root) => root.words.map((word) => [word, root])));
  const cards = words.map((word) => meaningCard(rootOf.get(word)!, word, course.lessons[0]!.id));
  return {
    ...course,
    cards,
    goals: cards.map(({ id, asks = [] }) => ({ words: asks, cards: [id], secrets: asks })),
  };
}
