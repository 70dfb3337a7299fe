import { sumBy } from '../../../collections';
import type { Card } from '../../../course';
import type { Prompt } from './cards';
import { pathTo, type TreeNode } from './tree';

/**
 * What wins games comes first: the first chain, the last resort, the other chains, and then the
 * cards with key words, by the games that their words would lose for each second that they take.
 */
export function inTeachingOrder(
  cards: readonly Card<Prompt>[],
  resort: readonly Card<Prompt>[],
  keyWords: Record<string, number>,
): Card<Prompt>[] {
  const losses = new Map(Object.entries(keyWords));
  // A word that is seldom lost must still be known, and so counts for something.
  const worthOf = ({ asks = [], seconds }: Card): number =>
    sumBy(asks, (word) => (losses.get(word) ?? -1) + 1) / seconds;

  const letters = cards.flatMap((card) => (card.isPosition ? { ...card, forMatch: true } : []));
  const words = cards
    .flatMap((card) => (card.isPosition ? [] : { ...card, forMatch: worthOf(card) > 0 }))
    .sort((a, b) => worthOf(b) - worthOf(a));
  const rootOf = ({ prompt }: Card<Prompt>): TreeNode => pathTo(prompt.node)[0]!;
  const first = letters.filter((card) => rootOf(card) === rootOf(letters[0]!));
  return [...first, ...resort, ...letters.slice(first.length), ...words];
}
