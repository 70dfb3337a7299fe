import { memoized, range } from '../../../collections';
import { cardIn, type Card, type FirstDayOf, type HabitOf, type Mistake } from '../../../course';
import { fittingWords, hasLetter } from '../rules/position';
import { flawOfShape } from '../rules/shape-flaw';
import { parseCardId } from './card-ids';
import type { Prompt } from './cards';
import { chainAt, chainStart, looksLike } from './chains';
import type { HangmanCourse } from './course';
import { pathTo, runOfMisses, type TreeNode } from './tree';

export type HabitCode =
  'cannot-stand' | 'dead-letter' | 'mix-up' | 'skipping' | 'leaving' | 'forgetting' | 'misfit';

export type HangmanCard = Card<Prompt>;

/** The letter cards at these positions, in the positions' order. */
export function letterCardsAt({ cards }: HangmanCourse, nodes: readonly TreeNode[]): HangmanCard[] {
  return nodes.flatMap(
    (node) => cards.find(({ prompt }) => prompt.kind === 'letter' && prompt.node === node) ?? [],
  );
}

/** The cards of look-alike boards whose answer, after the same misses, is this guess. */
export function mixedUpWith(
  course: HangmanCourse,
  { prompt }: HangmanCard,
  guess?: string,
): HangmanCard[] {
  if (prompt.kind !== 'letter') return [];
  const { position } = prompt.node;
  return course.cards.filter(
    ({ isPosition, answer, prompt: { node } }) =>
      isPosition &&
      answer === guess &&
      node.position.missed === position.missed &&
      looksLike(position, node.position),
  );
}

interface GuessFacts {
  cannotStand: boolean;
  isDead: boolean;
  lookAlikes: HangmanCard[];
  /** It comes later in the card's chain. */
  isLater: boolean;
}

/** A mistake belongs to the first habit that fits it. */
type HabitFinder = (
  mistake: Mistake,
  judging: { guessAt: (card: string, guess: string) => GuessFacts; firstDayOf: FirstDayOf },
) => HabitCode | undefined;

function guessFacts(course: HangmanCourse): (card: string, guess: string) => GuessFacts {
  // A long history makes the same mistakes many times.
  const factsOf = memoized((key) => {
    const [id, guess] = key.split('\n') as [string, string];
    const card = cardIn(course, id);
    const words =
      card?.prompt.node.words ?? fittingWords(course.list.words, parseCardId(id).position);
    const chain = card?.prompt.kind === 'letter' ? chainAt(course, card.prompt.node) : [];
    return {
      cannotStand: !!flawOfShape(course.list.shape, parseCardId(id).position, guess),
      // Only someone who knows the words can tell.
      isDead:
        !!course.teachesWords && words.length > 0 && !words.some((word) => hasLetter(word, guess)),
      lookAlikes: card ? mixedUpWith(course, card, guess) : [],
      isLater: chain.indexOf(guess) > chain.indexOf(card?.answer ?? ''),
    };
  });
  return (card, guess) => factsOf(`${card}\n${guess}`);
}

const habitOfLetter: HabitFinder = ({ card, guess, day }, { guessAt, firstDayOf }) => {
  if (guess === undefined) return undefined;
  const { cannotStand, isDead, lookAlikes, isLater } = guessAt(card, guess);
  if (cannotStand) return 'cannot-stand';
  if (isDead) return 'dead-letter';
  if (lookAlikes.some(({ id }) => (firstDayOf(id) ?? Infinity) <= day)) return 'mix-up';
  return isLater ? 'skipping' : undefined;
};

function habitOfRecall({ outcome, wanted }: Mistake): HabitCode | undefined {
  return (outcome === 'hinted' || outcome === 'forgotten') && wanted ? 'forgetting' : undefined;
}

const FINDERS: Record<Prompt['kind'], HabitFinder> = {
  letter: (mistake, judging) => habitOfLetter(mistake, judging) ?? (mistake.inGame && 'leaving'),
  rescue: habitOfLetter,
  words: (mistake) => (mistake.outcome === 'wrong-word' ? 'misfit' : habitOfRecall(mistake)),
  meaning: habitOfRecall,
  forgot: habitOfRecall,
  // It takes every letter but one that no word has.
  finish: ({ guess }) => (guess === undefined ? undefined : 'dead-letter'),
  row: () => undefined,
  stuck: ({ card, guess }, { guessAt }) =>
    guess !== undefined && guessAt(card, guess).cannotStand ? 'cannot-stand' : undefined,
};

export function habitFinder(course: HangmanCourse, firstDayOf: FirstDayOf): HabitOf {
  const judging = { guessAt: guessFacts(course), firstDayOf };
  return (mistake) => {
    const kind = parseCardId(mistake.card).kind as Prompt['kind'];
    return Object.hasOwn(FINDERS, kind) ? FINDERS[kind](mistake, judging) : undefined;
  };
}

/** The cards of a letter card's chain, from its start. One order's goes on past a hit. */
export function chainCards(
  course: HangmanCourse,
  { prompt: { node } }: HangmanCard,
): HangmanCard[] {
  const before = course.strategy.order ? pathTo(chainStart(node)).slice(0, -1) : [];
  return letterCardsAt(course, [...before, ...runOfMisses(chainStart(node))]);
}

/** Two chains, a card of each in turn. */
export function sideBySide(course: HangmanCourse, a: HangmanCard, b: HangmanCard): HangmanCard[] {
  const chains = [a, b].map((card) => chainCards(course, card));
  return range(Math.max(...chains.map(({ length }) => length))).flatMap((step) =>
    chains.flatMap((chain) => chain[step] ?? []),
  );
}

/** Of the cards that were `met`, the likeliest source of a wrong guess: one that it is right for. */
export function confusedWith(
  course: HangmanCourse,
  card: HangmanCard,
  guess: string,
  met: (id: string) => boolean,
): HangmanCard | undefined {
  const lookAlikes = mixedUpWith(course, card, guess);
  const { pattern, missed } = card.prompt.node.position;
  const sources = course.cards.filter(
    (other) => other !== card && met(other.id) && other.isPosition && other.answer === guess,
  );
  const groups = [
    sources.filter((other) => lookAlikes.includes(other)),
    sources.filter((other) => other.prompt.node.position.pattern === pattern),
    sources.filter((other) => other.prompt.node.position.missed === missed),
    sources,
  ];
  return groups.flat()[0];
}
