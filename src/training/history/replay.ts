import { slipOf, type Slip } from '../../course';
import { parseDay, type Day } from '../days';
import type { Answer } from '../log';
import type { CardState } from '../schedule/cards/card-state';
import { nextState } from '../schedule/cards/next-state';

/** What happened to one card on one day. */
export interface Tally {
  answers: number;
  games: number;
  wins: number;
  slips: Slip[];
  /** How its first answer in one of the day's rounds went. */
  firstTry?: 'right' | 'missed-position' | 'missed-word' | 'first-sight';
}

/** Kept card by card, so that an undo can replace one card's share and leave the rest. */
export interface DayTotals {
  deck: string;
  day: Day;
  cards: Map<string, Tally>;
}

const EMPTY_TALLY: Tally = { answers: 0, games: 0, wins: 0, slips: [] };

function firstTryOf({ outcome, rating, named }: Answer): Tally['firstTry'] {
  if (['new', 'known', 'shown'].includes(outcome)) return 'first-sight';
  return rating === 'good' ? 'right' : named ? 'missed-word' : 'missed-position';
}

function withAnswer(tally: Tally, answer: Answer): Tally {
  const { mode, rating, outcome, game, course, follows } = answer;
  const { answers, games, wins, slips } = tally;
  const slip: Slip = { ...slipOf(answer), course, ...(follows && { follows: true }) };
  if (game !== undefined) {
    const fault: Slip = { ...slip, inGame: true, ...(mode === 'play' && { isNoMiss: true }) };
    return { ...tally, slips: [...slips, fault] };
  }
  if (mode === 'play')
    return { ...tally, games: games + 1, wins: wins + Number(rating === 'good') };
  const firstTry = tally.firstTry ?? (mode === 'scheduled' ? firstTryOf(answer) : undefined);
  // Not knowing a word that was never taught is no mistake, nor is it a right answer.
  if (['new', 'named', 'eliminated', 'shown'].includes(outcome)) return { ...tally, firstTry };
  return {
    ...tally,
    firstTry,
    answers: answers + 1,
    slips: rating === 'good' ? slips : [...slips, slip],
  };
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
    totals.cards.set(answer.card, withAnswer(totals.cards.get(answer.card) ?? EMPTY_TALLY, answer));
    const state = nextState(cards.get(keyOf(deck, answer.card)), answer);
    if (state) cards.set(keyOf(deck, answer.card), state);
  }
  return { cards: [...cards.values()], days: [...days.values()] };
}
