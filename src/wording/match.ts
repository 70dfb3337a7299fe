import type { Course } from '../course';
import { joinList, plural } from '../text';
import type { MatchStanding } from '../training/schedule/match/match-standing';

/** What it takes to be match-ready, as in "45 positions, both rows and 40 key words". */
export function describeMatchNeeds({ cards, keyWords = [] }: Course): string {
  const positions = cards.filter(({ isPosition }) => isPosition).length;
  return joinList([
    ...(positions > 0 ? [plural(positions, 'position')] : []),
    'the two rows of the last resort',
    ...(keyWords.length > 0 ? [plural(keyWords.length, 'key word')] : []),
  ]);
}

export function describeNeed({ unseen, today, days }: MatchStanding): string {
  const cards = plural(unseen, 'new card');
  if (days === 1) return `${cards} ${today > 0 ? 'today' : 'tomorrow'}`;
  return `${cards} in about ${days} days, ${today > 0 ? `${today} of them today` : 'from tomorrow'}`;
}

export function describeEve({ sheet = [], lastResort, keyWords }: Course): string {
  const parts = [
    ...(sheet.length > 0 ? ['your sheet from memory'] : lastResort ? ['your letters'] : []),
    ...(lastResort ? ['the two rows'] : []),
    ...(keyWords?.length === 0
      ? []
      : [`the ${keyWords ? 'key words' : 'cards'} that you are least sure of`]),
  ];
  return `One round goes over ${joinList(parts)}. Then comes a rehearsal.`;
}

/** Undefined until the eve. */
export function describeReview({
  reviewLeft,
  unseen,
  daysAway,
}: MatchStanding): string | undefined {
  if (reviewLeft === null) return undefined;
  if (reviewLeft > 0 && daysAway === 0)
    return `Look over ${plural(reviewLeft, 'card')} before you play.`;
  if (reviewLeft > 0)
    return `Today’s round has ${plural(reviewLeft, 'card')} left. Then comes a rehearsal.`;
  return unseen > 0 ? undefined : 'Today’s round is done. Rehearse as often as you like.';
}

export function describeArrears({ behind, overdue, unseen }: MatchStanding): string | undefined {
  if (!behind) return undefined;
  return overdue > 0
    ? `${plural(overdue, 'card was', 'cards were')} due before today.`
    : `${plural(unseen, 'card is', 'cards are')} still unseen.`;
}
