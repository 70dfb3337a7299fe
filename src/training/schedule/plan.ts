import type { Card } from '../../course';
import { recallOn } from './card-state';
import { begunToday, nextReview, quotaFor } from './match-day';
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
  /** Every card still to do today, in this round or a later one. */
  left: Card[];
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

/** The setting, or more if a match needs it. */
function newCardsPerDay(study: Study): number {
  return Math.max(study.newPerDay, quotaFor(study));
}

function newCardsToday(cards: readonly Card[], unseen: readonly Card[], study: Study): Card[] {
  const perDay = newCardsPerDay(study);
  const begun = begunToday(study);
  // Day one covers the whole first lesson, even if that is more than the daily number.
  const dayOne = perDay > 0 && begun === study.states.size;
  const opening = dayOne ? unseen.filter(({ lesson }) => lesson === cards[0]?.lesson).length : 0;
  return unseen.slice(0, Math.max(opening, perDay - begun));
}

export function planDay(study: Study): Plan {
  const { states, today } = study;
  const cards = activeCards(study);
  const unseen = cards.filter(({ id }) => !states.has(id));
  const allDue = cards.filter(
    ({ id }) => states.has(id) && nextReview(states.get(id)!, study) === today,
  );
  const due = mostForgottenFirst(allDue, study).slice(0, MAX_REVIEWS_IN_ROUND);
  const backlog = allDue.length - due.length;
  const fresh = newCardsToday(cards, unseen, study);
  const later = unseen.length - fresh.length;
  return {
    due: parentsFirst(due, study),
    fresh: backlog > 0 ? [] : fresh,
    backlog,
    left: [...allDue, ...fresh],
    daysOfNewCards:
      Math.sign(fresh.length) + (later > 0 ? Math.ceil(later / newCardsPerDay(study)) : 0),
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
  const { states, today } = study;
  const unseenWait = newCardsPerDay(study) > 0 ? 1 : Infinity;
  const days = activeCards(study).map(({ id }) => {
    const state = states.get(id);
    return state ? Math.max(1, nextReview(state, study) - today) : unseenWait;
  });
  const soonest = Math.min(...days);
  return soonest === Infinity ? null : soonest;
}
