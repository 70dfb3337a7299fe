import { isRescue, type Card } from '../../course';
import type { Day } from '../days';
import { dueDay, isMended, type CardState } from './card-state';
import { rescuesOf, retentionOf, type Study } from './study';

/** The day on which a card's memory calls for it. A word that was forgotten on any card calls for it sooner. */
export function ownDueDay(card: Card, state: CardState, study: Study): Day {
  if (isRescue(card.id)) return state.lastDay + 1;
  const forgotten = (card.asks ?? []).flatMap((word) => {
    const { known = true, lastDay = 0 } = study.words.get(word) ?? {};
    return known ? [] : Math.max(lastDay, state.lastDay) + 1;
  });
  return Math.min(dueDay(state, retentionOf(card, study)), ...forgotten);
}

/**
 * The day on which a card will next be asked, today at the earliest. A match brings it forward to its
 * eve. Undefined for a card that was never asked.
 */
export function nextReview(card: Card, study: Study): Day | undefined {
  const { today, matchDay = -Infinity } = study;
  const state = study.states.get(card.id);
  if (!state) return undefined;
  const { lastDay, owed } = state;
  // A day ahead is travel. More than that is a wrong clock, which must not hide the card.
  if ((lastDay === today && owed) || lastDay > today + 1) return today;
  const eve = today <= matchDay && lastDay < matchDay - 1 ? matchDay - 1 : Infinity;
  return Math.max(today, Math.min(ownDueDay(card, state, study), eve));
}

/** The course's cards, and the rescue cards that are not yet mended. */
export function scheduledCards(study: Study): Card[] {
  const open = rescuesOf(study).filter(({ id }) => !isMended(study.states.get(id)!));
  return [...study.course.cards, ...open];
}
