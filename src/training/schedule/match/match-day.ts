import { sumBy } from '../../../collections';
import type { Card, Course } from '../../../course';
import { NEW_SECONDS_A_DAY, timeToLearn } from '../day-length';
import { matchOf } from './match-phase';
import type { Study } from '../study';

/** More time than this on a day's new cards is cramming, unless someone has asked for so many. */
const COMFORTABLE_SECONDS = 2 * NEW_SECONDS_A_DAY;

/** New cards end two days before the match. Its eve is for a review and a rehearsal. */
export interface Pace {
  /** Of the cards that the match needs. */
  unseen: number;
  /** The new cards that today still needs. */
  today: number;
  /** The days that still need new cards, today included if it does. */
  days: number;
  /** The most that any of those days needs. */
  perDay: number;
  fits: boolean;
}

/** The course as far as the last card that a match needs. Where it marks none, that is all of it. */
export function cardsForMatch({ cards }: Course): Card[] {
  return cards.slice(0, cards.findLastIndex(({ forMatch }) => forMatch) + 1 || undefined);
}

/** Null if no match lies ahead. */
export function paceFor(study: Study): Pace | null {
  const { today, states, newPerDay } = study;
  const { isComing, eve } = matchOf(study);
  if (!isComing) return null;
  const needed = cardsForMatch(study.course);
  const cards = needed.filter(({ id }) => !states.has(id));
  const unseen = cards.length;
  const begun = needed.filter(({ id }) => states.get(id)?.firstDay === today).length;
  const later = Math.max(0, eve - 1 - today);
  // The cards begun today are counted in, so that today's share holds steady through the day.
  const forToday = Math.max(0, Math.ceil((unseen + begun) / (later + 1)) - begun);
  const perLaterDay = Math.ceil((unseen - forToday) / Math.max(1, later));
  const perDay = Math.max(forToday, perLaterDay);
  const seconds = (perDay * sumBy(cards, timeToLearn(study))) / Math.max(1, unseen);
  return {
    unseen,
    today: forToday,
    days: Math.sign(forToday) + (perLaterDay && Math.ceil((unseen - forToday) / perLaterDay)),
    perDay,
    fits: seconds <= COMFORTABLE_SECONDS || perDay <= (newPerDay ?? 0),
  };
}
