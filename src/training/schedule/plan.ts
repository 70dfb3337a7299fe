import type { Card } from '../../course';
import { recallOn } from './cards/card-state';
import { matchOf } from './match/match-phase';
import { newCardsOf } from './new-cards';
import { nextReview, scheduledCards } from './reviews';
import type { Study } from './study';

export const MAX_REVIEWS_IN_ROUND = 40;
const ROUND_SECONDS = 300;
const PRACTICE_CARDS = 12;

/** What the next scheduled round holds. */
export interface Plan {
  due: Card[];
  fresh: Card[];
  /** Due cards that must wait for another round. */
  backlog: number;
  /** Every card still to do today, in this round or a later one. */
  left: Card[];
  /** Each later day's new cards. Someone who wants to keep going gets the first of them. */
  ahead: Card[][];
  /** Days that still bring new cards, today included if it does. */
  daysOfNewCards: number;
}

function mostForgottenFirst(cards: readonly Card[], { states, today }: Study): Card[] {
  const recallOf = ({ id }: Card): number => {
    const state = states.get(id)!;
    // What is owed comes before all else, so that no backlog can put it off.
    if (state.lostWord) return -2;
    if (!state.right) return state.owed && state.lastDay === today ? -1 : 0;
    return recallOn(today, state);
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

function takeForRound(cards: readonly Card[]): Card[] {
  let seconds = 0;
  return cards
    .slice(0, MAX_REVIEWS_IN_ROUND)
    .filter((card, index) => (seconds += card.seconds) <= ROUND_SECONDS || index === 0);
}

export function planDay(study: Study): Plan {
  const allDue = scheduledCards(study).filter((card) => nextReview(card, study) === study.today);
  // A match's eve has chosen its cards to make one round.
  const { isAtHand } = matchOf(study);
  const due = isAtHand ? allDue : takeForRound(mostForgottenFirst(allDue, study));
  const backlog = allDue.length - due.length;
  const { today: fresh, later, paused } = newCardsOf(study);

  return {
    due: parentsFirst(due, study),
    fresh: backlog > 0 || (isAtHand && due.length > 0) ? [] : fresh,
    backlog,
    left: [...allDue, ...fresh],
    ahead: later,
    daysOfNewCards: paused ? Infinity : Math.sign(fresh.length) + later.length,
  };
}

/** The cards that have been missed and are not yet mended, the likeliest to be forgotten first. */
export function troubledCards(study: Study): Card[] {
  const missed = study.course.cards.filter(({ id }) => study.states.get(id)?.missedDays);
  return mostForgottenFirst(missed, { ...study, today: study.today + 1 }).slice(0, PRACTICE_CARDS);
}
