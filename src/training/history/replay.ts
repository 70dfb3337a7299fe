import { parseDay, type Day } from '../days';
import type { Answer } from '../log';
import type { CardState } from '../schedule/card-state';
import { nextState } from '../schedule/next-state';

/** What happened to one card on one day. */
export interface Tally {
  answers: number;
  misses: number;
  games: number;
  wins: number;
  duration: number;
  /** The last guess of each miss. */
  instead: string[];
}

/** Kept card by card, so that an undo can replace one card's share and leave the rest. */
export interface DayTotals {
  deck: string;
  day: Day;
  cards: Map<string, Tally>;
}

const EMPTY_TALLY: Tally = {
  answers: 0,
  misses: 0,
  games: 0,
  wins: 0,
  duration: 0,
  instead: [],
};

/** Adds an answer to its day's totals, in place, and returns the card's next state. */
function applyAnswer(
  before: CardState | undefined,
  totals: DayTotals,
  answer: Answer,
): CardState | undefined {
  const state = nextState(before, answer);
  const tally = { ...(totals.cards.get(answer.card) ?? EMPTY_TALLY) };
  const good = answer.rating === 'good';
  tally.duration += answer.duration;
  if (answer.mode === 'play') {
    tally.games++;
    if (good) tally.wins++;
  } else {
    // Not knowing a word that was never taught is no mistake, nor is it a right answer.
    const counts = answer.outcome !== 'new' && answer.outcome !== 'named';
    if (counts) tally.answers++;
    if (counts && !good) {
      tally.misses++;
      tally.instead = [...tally.instead, ...answer.guesses.slice(-1)];
    }
  }
  totals.cards.set(answer.card, tally);
  return state;
}

export interface Caches {
  cards: CardState[];
  days: DayTotals[];
}

/** Applies answers, in order, to the given caches or to none. The caches are left unchanged. */
export function replay(
  answers: readonly Answer[],
  start: Caches = { cards: [], days: [] },
): Caches {
  const keyOf = (deck: string, part: string | Day): string => `${deck}\n${part}`;
  const cards = new Map(start.cards.map((state) => [keyOf(state.deck, state.card), state]));
  const days = new Map(
    start.days.map((totals) => [
      keyOf(totals.deck, totals.day),
      { ...totals, cards: new Map(totals.cards) },
    ]),
  );
  for (const answer of answers) {
    const { deck } = answer;
    const day = parseDay(answer.day);
    const totals = days.get(keyOf(deck, day)) ?? { deck, day, cards: new Map<string, Tally>() };
    days.set(keyOf(deck, day), totals);
    const state = applyAnswer(cards.get(keyOf(deck, answer.card)), totals, answer);
    if (state) cards.set(keyOf(deck, answer.card), state);
  }
  return { cards: [...cards.values()], days: [...days.values()] };
}
