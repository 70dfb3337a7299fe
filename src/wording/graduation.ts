import { joinList, plural } from '../text';
import type { Left } from '../training/schedule/left';
import type { CardText } from './course-text';

const NAMED = 4;

/** What stands between a learner and graduating, and when it can next count. */
export function describeLeft(
  { positions, words, wait }: Left,
  finalPassed: boolean,
  text: Pick<CardText, 'card'>,
): string {
  const counted = (items: string[], noun: string): string[] =>
    items.length === 0
      ? []
      : [`${plural(items.length, noun)}${items.length > NAMED ? '' : ` (${items.join('; ')})`}`];
  const labels = positions
    .map(text.card)
    .map(({ title, detail }) => [title, detail].filter(Boolean).join(', '));
  const left = [
    ...counted(labels, 'position'),
    ...counted(words, 'word'),
    ...(finalPassed ? [] : ['the final']),
  ];
  if (left.length === 1 && !finalPassed) return 'Pass the final, and you graduate.';
  const when =
    wait === null
      ? ''
      : ` ${wait ? 'Tomorrow’s' : 'Today’s'} round asks again for what you missed.`;
  return `Left before you graduate: ${joinList(left)}.${when}`;
}
