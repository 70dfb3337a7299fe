import { weaklyMemoized } from '../../collections';
import type { Card } from '../../course';
import type { Day } from '../days';
import { type CardState, dueDay, isMended } from './cards/card-state';
import { cardsOfEve } from './match/eve';
import { matchOf } from './match/match-phase';
import { rescuesOf, retentionOf, type Study } from './study';

/** The day on which a card's memory calls for it. A word that was forgotten on any card calls for it sooner. */
export function ownDueDay(card: Card, state: CardState, study: Study): Day {
  if (card.untilMended) return state.lastDay + 1;
  const forgotten = (card.asks ?? []).flatMap((word) => {
    const { known = true, lastDay = 0 } = study.words.get(word) ?? {};
    return known ? [] : Math.max(lastDay, state.lastDay) + 1;
  });
  const latest = state.lastDay + (card.longestWait ?? Infinity);
  return Math.min(dueDay(state, retentionOf(card, study)), latest, ...forgotten);
}

/** After so many days, one more makes no odds. */
const SETTLED_DAYS = 7;
const FULL_DAY_SECONDS = 130;

/** On a full day, the cards for words that have long been known wait for the next. */
function waitingCards(study: Study): Set<Card> {
  const { course, states, today } = study;
  const reviews = course.cards.flatMap((card) => {
    const state = states.get(card.id);
    if (!course.lastResort || !state || state.firstDay === today) return [];
    const due = state.lastDay === today ? today : ownDueDay(card, state, study);
    const canWait =
      state.right &&
      today - state.lastDay >= SETTLED_DAYS &&
      !!card.asks?.every((word) => study.words.get(word)?.known);
    return due <= today ? { card, canWait, due } : [];
  });

  let seconds = 0;
  const cards = reviews
    .sort((a, b) => Number(a.canWait) - Number(b.canWait) || a.due - b.due)
    .flatMap(({ card, canWait }) =>
      (seconds += card.seconds) > FULL_DAY_SECONDS && canWait ? card : [],
    );
  return new Set(cards);
}

/** Every card's next review asks for these. */
const [waitingIn, eveIn] = [weaklyMemoized(waitingCards), weaklyMemoized(cardsOfEve)];

/**
 * The day on which a card will next be asked, today at the earliest. A match brings it forward to its
 * eve, or puts it off until afterwards. Undefined for a card that was never asked.
 */
export function nextReview(card: Card, study: Study): Day | undefined {
  const { today } = study;
  const state = study.states.get(card.id);
  if (!state) return undefined;
  const { lastDay, owed } = state;
  // A day ahead is travel. More than that is a wrong clock, which must not hide the card.
  if ((lastDay === today && owed) || lastDay > today + 1) return today;
  const { isComing, eve } = matchOf(study);
  const own = Math.max(today + Number(waitingIn(study).has(card)), ownDueDay(card, state, study));
  if (!isComing || lastDay >= eve || own < eve) return own;
  return eveIn(study).has(card) ? Math.max(today, eve) : Math.max(own, eve + 2);
}

/** The course's cards, and the rescue cards that are not yet mended. */
export function scheduledCards(study: Study): Card[] {
  const open = rescuesOf(study).filter(({ id }) => !isMended(study.states.get(id)!));
  return [...study.course.cards, ...open];
}
