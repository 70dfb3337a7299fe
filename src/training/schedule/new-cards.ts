import { chunks, maxBy, sumBy } from '../../collections';
import type { Card } from '../../course';
import { dailyBatches, newSecondsBeside } from './batches';
import { Forecast } from './forecast';
import { paceFor } from './match-day';
import { matchOf } from './match-phase';
import { nextReview } from './reviews';
import { courseStates, type Study } from './study';

const DAYS_BEFORE_MATCH = 3;

/** When the cards that were never asked will be. */
export interface NewCards {
  /** Those that are still to do today. */
  today: Card[];
  /** Each later day's. */
  later: Card[][];
  /** Some are left, and no day will bring them. */
  paused: boolean;
}

/** How many of the unseen cards today still takes, and how the rest are cut into days. */
interface Policy {
  today: number;
  byDay: (cards: Card[]) => Card[][];
}

/** Done or not, so that they hold steady through the day. */
function reviewsOfToday(study: Study): Card[] {
  const { states, today } = study;
  return study.course.cards.filter((card) => {
    const state = states.get(card.id);
    if (!state || state.firstDay === today) return false;
    return state.lastDay === today || nextReview(card, study) === today;
  });
}

/** As many as fit beside the reviews in about five minutes. */
function byClock(study: Study): Policy {
  const { states, today } = study;
  const seconds = newSecondsBeside(sumBy(reviewsOfToday(study), (card) => card.seconds));
  // Cards begun today stay in the reckoning, so that today's share holds steady through the day.
  const open = study.course.cards.filter(({ id }) => (states.get(id)?.firstDay ?? today) === today);
  const [share = []] = dailyBatches(open, study, () => seconds);
  const fresh = share.filter(({ id }) => !states.has(id));
  // Each later day makes room for the reviews that the days before it will bring.
  const byDay = (cards: Card[]): Card[][] => {
    const forecast = new Forecast(study);
    return dailyBatches(cards, study, (before) => {
      const day = before.length + 1;
      for (const card of before.at(-1) ?? fresh) forecast.expect(card, day);
      return newSecondsBeside(forecast.seconds[day]);
    });
  };
  return { today: fresh.length, byDay };
}

/** At none a day, the cards get no days at all. */
function byCount(today: number, perDay: number): Policy {
  return { today, byDay: (cards) => (perDay > 0 ? chunks(cards, perDay) : []) };
}

function chosenPolicy(study: Study): Policy {
  const { newPerDay, today } = study;
  if (newPerDay === null) return byClock(study);
  const begun = courseStates(study).filter(({ firstDay }) => firstDay === today).length;
  return byCount(Math.max(0, newPerDay - begun), newPerDay);
}

/** At the user's own pace, unless a match needs a quicker one. */
export function newCardsOf(study: Study): NewCards {
  const { course, states } = study;
  const { isComing, daysAway } = matchOf(study);
  const isMatchNear = isComing && daysAway <= DAYS_BEFORE_MATCH;
  const early = course.cards.filter(
    ({ id, beforeMatch }) => isMatchNear && beforeMatch && !states.has(id),
  );
  const unseen = course.cards.filter((card) => !states.has(card.id) && !early.includes(card));
  const pace = paceFor(study);
  const policies = [chosenPolicy(study), byCount(pace?.today ?? 0, pace?.perDay ?? 0)];
  const count = Math.max(...policies.map(({ today }) => today));
  const rest = unseen.slice(count);
  const ways = policies.map(({ byDay }) => byDay(rest)).filter(({ length }) => length > 0);
  const later = maxBy(ways, ({ length }) => -length) ?? [];
  return {
    today: [...unseen.slice(0, count), ...early],
    later,
    paused: rest.length > 0 && later.length === 0,
  };
}
