import { sumBy } from '../../collections';
import { cardIn, type Card, type Course, type Rating, type Slip } from '../../course';
import type { Day } from '../days';
import type { CardState } from './card-state';
import { countsOf, type Counts } from './counts';
import { hasBegun, rescuesOf, type Study } from './study';

export interface Step {
  /** A recap teaches a card again. A game's id is its word. */
  kind: 'lesson' | 'card' | 'recap' | 'game';
  id: string;
}

/** One sitting of cards. It is plain data, so that it can be saved and resumed. */
export interface Round {
  id: string;
  deck: string;
  course: string;
  day: Day;
  mode: 'scheduled' | 'practice';
  steps: Step[];
  /** The index of the next step. */
  at: number;
  /** How far each half-answered card has got, by card id, in its own game's terms. */
  progress?: Record<string, unknown>;
  /** How many backups had been merged when it began. One more makes its plan out of date. */
  merges?: number;
  /** The counts when it began. */
  before?: Counts;
  /** What went wrong in it, by card id. */
  slips?: Record<string, Slip[]>;
  /** When it last moved on, in milliseconds. */
  activeAt?: number;
}

/** A missed card comes back after this many others. */
const CARDS_BEFORE_RETURN = 4;
const MAX_MISSES = 3;
/** A card that is missed on this many days without being mended is taught again. */
const STUBBORN_DAYS = 3;
const GAME_SECONDS = 30;
const SITTING_MS = 2 * 60 * 60 * 1000;

/** Puts each lesson, once, before the first of its cards that needs teaching. */
export function stepsFor(cards: readonly Card[], { states, taught }: Study): Step[] {
  const shown = new Set(taught);
  return cards.flatMap(({ id, lesson, selfTaught }): Step[] => {
    const card: Step = { kind: 'card', id };
    if (states.has(id) || selfTaught || shown.has(lesson)) return [card];
    shown.add(lesson);
    return [{ kind: 'lesson', id: lesson }, card];
  });
}

export function stepsOfRound(mode: Round['mode'], cards: readonly Card[], study: Study): Step[] {
  const isFirst = mode === 'scheduled' && !hasBegun(study);
  const word = isFirst && study.course.firstGame?.(new Set(cards.map(({ id }) => id)));
  return [...stepsFor(cards, study), ...(word ? [{ kind: 'game', id: word } as const] : [])];
}

export function makeRound(
  id: string,
  mode: Round['mode'],
  cards: readonly Card[],
  study: Study,
): Round {
  const { course, today } = study;
  const steps = stepsOfRound(mode, cards, study);
  return {
    id,
    deck: course.deck,
    course: course.id,
    day: today,
    mode,
    steps,
    at: 0,
    before: countsOf(study),
  };
}

/** For any step but a card. */
export function afterStep(round: Round): Round {
  return { ...round, at: round.at + 1 };
}

/** Whether one more miss leaves the present card for tomorrow, so that every round ends. */
export function isLastTry({ steps, at }: Round): boolean {
  return cardIds(steps.slice(0, at + 1)).filter((id) => id === steps[at]!.id).length >= MAX_MISSES;
}

/** `before` is the state that the card had. */
export function afterAnswer(round: Round, rating: Rating, before?: CardState): Round {
  const steps = [...round.steps];
  const step = steps[round.at]!;
  let place = round.at + 1;
  if (rating === 'again' && isLastTry(round)) {
    steps.splice(place, 0, { kind: 'recap', id: step.id });
  } else if (rating === 'again') {
    for (
      let passed = 0;
      steps[place] && steps[place]!.kind !== 'game' && passed < CARDS_BEFORE_RETURN;
      place++
    ) {
      if (steps[place]!.kind === 'card') passed++;
    }
    steps.splice(place, 0, step);
    const missesToday = before?.lastDay === round.day && !before.right;
    const stubborn = (before?.missedDays ?? 0) + Number(!missesToday) >= STUBBORN_DAYS;
    if (stubborn && !round.slips?.[step.id])
      steps.splice(round.at + 1, 0, { kind: 'recap', id: step.id });
  }
  return { ...round, steps, at: round.at + 1 };
}

export function withSlip(round: Round, card: string, slip: Slip): Round {
  return { ...round, slips: { ...round.slips, [card]: [...(round.slips?.[card] ?? []), slip] } };
}

export function withProgress(round: Round, card: string, progress: unknown): Round {
  return { ...round, progress: { ...round.progress, [card]: progress } };
}

export function cardIds(steps: readonly Step[]): string[] {
  return steps.flatMap(({ kind, id }) => (kind === 'card' ? id : []));
}

export function countCards(steps: readonly Step[]): number {
  return cardIds(steps).length;
}

export function minutesFor(steps: readonly Step[], course: Course): number {
  const seconds = sumBy(steps, ({ kind, id }) => {
    if (kind === 'game') return GAME_SECONDS;
    const found =
      kind === 'lesson' ? course.lessons.find((other) => other.id === id) : cardIn(course, id);
    return found?.seconds ?? 0;
  });
  return Math.max(1, Math.round(seconds / 60));
}

/** The round's distinct cards, and how many of them never had to come back. */
export function scoreOf({ steps }: Round): { cards: number; firstTry: number } {
  const ids = cardIds(steps);
  const distinct = [...new Set(ids)];
  const once = distinct.filter((id) => ids.indexOf(id) === ids.lastIndexOf(id));
  return { cards: distinct.length, firstTry: once.length };
}

export function isSameSitting(activeAt: number | undefined, now: number): boolean {
  return activeAt !== undefined && Math.abs(now - activeAt) < SITTING_MS;
}

/**
 * The day that a round's answers belong to. One that is under way when the day turns keeps its own,
 * until it has lain for two hours, so that a retry is never taken for the new day's first try.
 */
export function dayOfRound({ day, activeAt }: Round, { today, states }: Study, now: number): Day {
  const goesOn = day === today - 1 && isSameSitting(activeAt, now);
  return goesOn && [...states.values()].every(({ lastDay }) => lastDay !== today) ? day : today;
}

/** What is left of a saved round, less any card that has gone or was settled elsewhere. */
export function resume(round: Round, study: Study): Round | null {
  const { course, states, today } = study;
  if (round.deck !== course.deck || round.course !== course.id || round.day !== today) return null;

  const lessonOf = new Map(
    [...course.cards, ...rescuesOf(study)].map(({ id, lesson }) => [id, lesson]),
  );
  const isOpen = (id: string): boolean => {
    const state = states.get(id);
    const settled = round.mode === 'scheduled' && state?.lastDay === today && !state.owed;
    return lessonOf.has(id) && !settled;
  };
  const ahead = round.steps.slice(round.at);
  const cards = ahead.filter(({ kind, id }) => kind === 'card' && isOpen(id));
  const lessons = new Set(cards.map(({ id }) => lessonOf.get(id)));
  const left = ahead.filter((step) => {
    if (step.kind === 'card') return cards.includes(step);
    if (step.kind === 'lesson') return lessons.has(step.id) && !study.taught.has(step.id);
    if (step.kind === 'recap') return lessonOf.has(step.id);
    return course.goals.some(({ words }) => words.includes(step.id));
  });
  return left.length > 0 ? { ...round, steps: [...round.steps.slice(0, round.at), ...left] } : null;
}
