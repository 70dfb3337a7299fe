import { memoized } from '../../../collections';
import type { Course } from '../../../course';
import { alphabetOf } from '../../../words/spelling/letters';
import { STANDARD_RULES, type HouseRules } from '../rules/house-rules';
import { mistakesOf } from '../rules/position';
import { lastResortOf, pickable, type WordList } from '../rules/word-list';
import {
  winsForSure,
  type CourseId,
  type LengthSummary,
  type NoTree,
  type Strategy,
} from '../strategies/strategy';
import { endingCards, goalOf, letterCard, type Prompt } from './cards';
import { lastResortCards, RESORT_LESSON } from './last-resort-cards';
import {
  branchLesson,
  groupIntoUnits,
  openingsLesson,
  orderLesson,
  splitIntoParts,
  type HangmanLesson,
  type HangmanUnit,
  type Part,
} from './lessons';
import { rescueCard } from './rescue-cards';
import { inTeachingOrder } from './teaching-order';
import { growTrees, sheetRows, subtree, type TreeNode } from './tree';

export const TOKI_PONA_DECK = 'hangman/toki-pona';

/** Past this, a list takes weeks, so every length's first guess comes before any one length. */
const LARGE_LIST = 300;

export interface HangmanCourse extends Course<Prompt> {
  lessons: HangmanLesson[];
  units: HangmanUnit[];
  /** With the house rules applied. */
  list: WordList;
  rules: HouseRules;
  alphabet: string[];
  lives: number;
  strategy: Strategy;
  roots: TreeNode[];
  parts: Part[];
  /** Set if a course was asked for that these rules have no tree for. */
  standsInFor?: NoTree & { id: CourseId };
}

/** Fewer positions mean more key words, so they save time only for someone who knows those. */
function shorterThan(
  id: Strategy['id'],
  hasResort: boolean,
  knowWords: boolean,
): CourseId | undefined {
  if (hasResort && !knowWords) return id === 'no-words' ? undefined : 'no-words';
  if (id !== 'classic' && id !== 'optimal') return undefined;
  return hasResort ? 'one-order' : 'essentials';
}

/** Whether any letters of fitting words are sure to win from this ending. */
function isSureEnding(
  { position, words }: TreeNode,
  { promise }: LengthSummary,
  lives: number,
): boolean {
  return (promise ?? Infinity) < lives || mistakesOf(position) + words.length - 1 < lives;
}

/** With `knowWords`, and in No words, no card asks for words. */
export function makeCourse(
  deck: string,
  list: WordList,
  strategy: Strategy,
  { rules = STANDARD_RULES, knowWords = false } = {},
): HangmanCourse {
  const { id, lives, order, keyWords = {} } = strategy;
  const roots = growTrees(list.words, strategy);
  const isLettered = ({ letter }: TreeNode): boolean => letter !== null;
  const resort = lastResortOf({ list, id });
  const teachesWords = id !== 'no-words';
  const [first, ...others] = roots.filter(isLettered);
  const later = others.flatMap(splitIntoParts);
  // With a last resort, the chains that the most games pass through follow the first.
  if (resort) later.sort(([a], [b]) => b!.words.length - a!.words.length);
  // Lengths with nothing to memorize come last, so that the first card is a letter card.
  const parts = [
    ...(first ? splitIntoParts(first) : []),
    ...later,
    ...roots.filter((root) => !isLettered(root)).flatMap(splitIntoParts),
  ];
  const rule = order && orderLesson(roots, order);
  const openings = !rule && list.words.length > LARGE_LIST ? openingsLesson(roots) : undefined;
  const lessons = rule ? [rule] : parts.map(branchLesson);
  const inTreeOrder = [
    ...(openings?.walk.flatMap((root) => letterCard(root, openings.id)) ?? []),
    ...parts.flatMap((part, index) => {
      const lesson = (rule ?? lessons[index]!).id;
      return [
        ...part.flatMap((node) => (openings && !node.parent ? [] : letterCard(node, lesson))),
        // Someone's own list is there for its words to be learned.
        ...(knowWords || !teachesWords ? [] : part).flatMap((node) =>
          endingCards(node, lesson, lives, list, deck !== TOKI_PONA_DECK),
        ),
      ];
    }),
  ];
  const resortCards = resort && lastResortCards(resort, !teachesWords);
  const rows = resortCards?.flatMap((card) => (card.forMatch ? card.id : []));
  const cards = resortCards ? inTeachingOrder(inTreeOrder, resortCards, keyWords) : inTreeOrder;

  const ids = new Set(cards.map((card) => card.id));
  const goals = roots.flatMap((root, index) =>
    subtree(root)
      .filter((node) => !isLettered(node))
      .map((ending) => ({
        ...goalOf(ending, ids),
        secrets: isSureEnding(ending, strategy.lengths[index]!, lives)
          ? pickable(list, ending.words)
          : [],
      })),
  );
  return {
    deck,
    id,
    cards,
    teachesWords,
    lastResort: rows,
    keyWords: resort && Object.keys(keyWords),
    alwaysWins: winsForSure(strategy),
    sheet: order
      ? undefined
      : sheetRows(roots).flatMap((row) => row.flatMap((node) => letterCard(node, '')[0]!.id)),
    lessons: [...(openings ? [openings] : []), ...lessons, ...(resort ? [RESORT_LESSON] : [])],
    units: groupIntoUnits(roots),
    goals,
    rescue: memoized((cardId) => rescueCard(cardId, list, lives, roots, teachesWords)),
    shorter: shorterThan(id, !!resort, knowWords),
    list,
    rules,
    alphabet: alphabetOf(list.words),
    lives,
    strategy,
    roots,
    parts,
  };
}
