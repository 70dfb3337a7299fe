import { chunks, sumBy } from '../../collections';
import type { Card } from '../../course';
import { dailyBatches } from './batches';
import { newSecondsBeside, secondsOverrun } from './day-length';
import { Forecast } from './forecast';
import { paceFor } from './match/match-day';
import { matchOf } from './match/match-phase';
import { nextReview } from './reviews';
import { courseStates, type Study } from './study';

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
  const seconds = newSecondsBeside(
    sumBy(reviewsOfToday(study), (card) => card.seconds),
    study.course,
  );
  // Cards begun today stay in the reckoning, so that today's share holds steady through the day.
  const open = study.course.cards.filter(({ id }) => (states.get(id)?.firstDay ?? today) === today);
  const left = Math.max(1, seconds - secondsOverrun(study));
  const [share = []] = dailyBatches(open, study, () => left);
  const fresh = share.filter(({ id }) => !states.has(id));
  // Each later day makes room for the reviews that the days before it will bring.
  const byDay = (cards: Card[]): Card[][] => {
    const forecast = new Forecast(study);
    return dailyBatches(cards, study, (before) => {
      const day = before.length + 1;
      for (const card of before.at(-1) ?? fresh) forecast.expect(card, day);
      return newSecondsBeside(forecast.seconds[day], study.course);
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

/** At the user's own pace, unless a match needs a quicker one. What it does not need waits on its eve and its day. */
export function newCardsOf(study: Study): NewCards {
  const unseen = study.course.cards.filter(({ id }) => !study.states.has(id));
  const own = chosenPolicy(study);
  const { unseen: needed = 0, today: forToday = 0, perDay = 0 } = paceFor(study) ?? {};
  const count = matchOf(study).isAtHand ? needed : Math.max(own.today, forToday);

  const paced = byCount(0, perDay).byDay(unseen.slice(count, needed));
  const ownDays = own.byDay(unseen.slice(count));
  const isOwnQuickEnough = count + ownDays.slice(0, paced.length).flat().length >= needed;
  const later = isOwnQuickEnough ? ownDays : [...paced, ...own.byDay(unseen.slice(needed))];
  return {
    today: unseen.slice(0, count),
    later,
    paused: count + later.flat().length < unseen.length,
  };
}
