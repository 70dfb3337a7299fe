import type { Course } from '../course';
import { joinList, plural } from '../text';
import type { MatchStanding } from '../training/schedule/match-standing';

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

/** Undefined until the day of the full review. */
export function describeReview({
  reviewLeft,
  unseen,
  daysAway,
}: MatchStanding): string | undefined {
  if (reviewLeft === null) return undefined;
  if (reviewLeft > 0 && daysAway === 0)
    return `Look over ${plural(reviewLeft, 'card')} before you play.`;
  if (reviewLeft > 0)
    return `The full review has ${plural(reviewLeft, 'card')} left, then comes a rehearsal.`;
  return unseen > 0 ? undefined : 'The full review is done. Rehearse as often as you like.';
}

export function describeArrears({ behind, overdue, unseen }: MatchStanding): string | undefined {
  if (!behind) return undefined;
  return overdue > 0
    ? `${plural(overdue, 'card was', 'cards were')} due before today.`
    : `${plural(unseen, 'card is', 'cards are')} still unseen.`;
}
