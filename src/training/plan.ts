import type { Card } from '../course';
import { dueDay, isDue, recallOn } from './card-state';
import { activeCards } from './study';
import type { Study } from './study';

export const MAX_REVIEWS_IN_ROUND = 40;
const PRACTICE_CARDS = 12;

/** What the next scheduled round holds. */
export interface Plan {
  due: Card[];
  fresh: Card[];
  /** Due cards that must wait for another round. */
  backlog: number;
  /** Days that still bring new cards, today included if it does. */
  daysOfNewCards: number;
}

function mostForgottenFirst(cards: readonly Card[], { states, today }: Study): Card[] {
  const recallOf = ({ id }: Card): number => {
    const state = states.get(id)!;
    return state.right ? recallOn(today, state) : 0;
  };
  return cards
    .map((card) => ({ card, recall: recallOf(card) }))
    .sort((a, b) => a.recall - b.recall)
    .map(({ card }) => card);
}

/** Moves each card's ancestors ahead of it, because a child's position shows their answers. */
export function parentsFirst(cards: readonly Card[], { course }: Study): Card[] {
  const byId = new Map(course.cards.map((card) => [card.id, card]));
  const wanted = new Set(cards);
  const ordered = new Set<Card>();
  const place = (card: Card | undefined): void => {
    if (!card || ordered.has(card)) return;
    if (card.parent !== null) place(byId.get(card.parent));
    if (wanted.has(card)) ordered.add(card);
  };
  cards.forEach(place);
  return [...ordered];
}

function newCardsToday(cards: readonly Card[], unseen: readonly Card[], study: Study): Card[] {
  const { states, today, newPerDay } = study;
  const begun = [...states.values()].filter(({ firstDay }) => firstDay === today).length;
  // Day one covers the whole first lesson, even if that is more than the daily number.
  const dayOne = newPerDay > 0 && begun === states.size;
  const opening = dayOne ? unseen.filter(({ lesson }) => lesson === cards[0]?.lesson).length : 0;
  return unseen.slice(0, Math.max(opening, newPerDay - begun));
}

export function planDay(study: Study): Plan {
  const { states, today, retention, newPerDay } = study;
  const cards = activeCards(study);
  const unseen = cards.filter(({ id }) => !states.has(id));
  const allDue = cards.filter(
    ({ id }) => states.has(id) && isDue(states.get(id)!, today, retention),
  );
  const due = mostForgottenFirst(allDue, study).slice(0, MAX_REVIEWS_IN_ROUND);
  const backlog = allDue.length - due.length;
  const fresh = newCardsToday(cards, unseen, study);
  const later = unseen.length - fresh.length;
  return {
    due: parentsFirst(due, study),
    fresh: backlog > 0 ? [] : fresh,
    backlog,
    daysOfNewCards: Math.sign(fresh.length) + (later > 0 ? Math.ceil(later / newPerDay) : 0),
  };
}

/** Something worth practising when nothing is due: the cards likeliest to be forgotten. */
export function weakestCards(study: Study): Card[] {
  const seen = activeCards(study).filter(({ id }) => study.states.has(id));
  const tomorrow = { ...study, today: study.today + 1 };
  return mostForgottenFirst(seen, tomorrow).slice(0, PRACTICE_CARDS);
}

/** Days until there is a card to do again, or null if there never will be. */
export function nextRoundIn(study: Study): number | null {
  const { states, today, retention, newPerDay } = study;
  const days = activeCards(study).map(({ id }) => {
    const state = states.get(id);
    if (state) return Math.max(1, dueDay(state, retention) - today);
    return newPerDay > 0 ? 1 : Infinity;
  });
  const soonest = Math.min(...days);
  return soonest === Infinity ? null : soonest;
}
