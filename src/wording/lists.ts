import { formatNumber, joinList, plural } from '../text';

const WORDS_NAMED = 12;

export function nameSome(words: readonly string[]): string {
  const more = words.length - WORDS_NAMED;
  return joinList(
    more > 1 ? [...words.slice(0, WORDS_NAMED), `${formatNumber(more)} more`] : words,
  );
}

export function describeCardChanges({
  added,
  dropped,
  kept,
}: Record<'added' | 'dropped' | 'kept', number>): string {
  const fresh = added === 0 ? 'No card will be new.' : `${plural(added, 'card')} will be new.`;
  if (dropped === 0) return `${fresh} Every card that you have practised keeps its progress.`;
  return `${fresh} Of the ${plural(dropped + kept, 'card')} that you have practised, ${formatNumber(dropped)} will no longer be asked.`;
}
