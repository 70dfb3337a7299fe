import type { Day } from '../days';
import type { Rest } from '../history/streak';
import { matchOf } from './match/match-phase';
import { newCardsOf } from './new-cards';
import { planDay } from './plan';
import { nextReview, scheduledCards } from './reviews';
import type { Study } from './study';

/** Flying this many minutes east can leave no waking hour in a date, or skip it altogether. */
const LONG_HAUL = 8 * 60;

/** Where a device was last used: its local day, and its clock's minutes east of UTC. */
export interface Whereabouts {
  day: Day;
  offset: number;
}

/** The days between the last answer and the next round, if that last day's work was finished. */
export function restAfterLastRound(study: Study): Rest | null {
  const days = [...study.states.values()].map(({ lastDay }) => lastDay);
  const then = { ...study, today: Math.max(...days.filter((day) => day <= study.today)) };
  if (then.today === -Infinity || planDay(then).left.length > 0) return null;
  const wait = nextRoundIn(then) ?? 1;
  return wait > 1 ? { first: then.today + 1, last: then.today + wait - 1 } : null;
}

/** From its eve on, when its date is no longer likely to change. */
export function restOnMatchDay(study: Study): Rest | null {
  const { daysAway, eve } = matchOf(study);
  return daysAway <= 1 ? { first: eve + 1, last: eve + 1 } : null;
}

export function restInFlight(before: Whereabouts, now: Whereabouts): Rest | null {
  const day = before.day + 1;
  return now.offset - before.offset >= LONG_HAUL ? { first: day, last: day } : null;
}

/** Days until there is a card to do again, or null if there never will be. */
export function nextRoundIn(study: Study): number | null {
  const { today } = study;
  const unseenDay = newCardsOf(study).paused ? Infinity : today;
  const soonest = scheduledCards(study).reduce(
    (wait, card) => Math.min(wait, Math.max(1, (nextReview(card, study) ?? unseenDay) - today)),
    Infinity,
  );
  return soonest === Infinity ? null : soonest;
}
