import type { Card, Rating } from '../../course';
import type { Day } from '../days';
import { activeCards } from './study';
import type { Study } from './study';

export interface Step {
  kind: 'lesson' | 'card';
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
}

/** A missed card comes back after this many others. */
const CARDS_BEFORE_RETURN = 4;
const SECONDS_PER_STEP = { card: 9, lesson: 25 };

/** Puts each lesson before the first of its cards that has never been seen. */
export function stepsFor(cards: readonly Card[], { states }: Study): Step[] {
  const taught = new Set<string>();
  return cards.flatMap(({ id, lesson }): Step[] => {
    const card: Step = { kind: 'card', id };
    if (states.has(id) || taught.has(lesson)) return [card];
    taught.add(lesson);
    return [{ kind: 'lesson', id: lesson }, card];
  });
}

export function makeRound(
  id: string,
  mode: Round['mode'],
  cards: readonly Card[],
  study: Study,
): Round {
  const { course, today } = study;
  const steps = stepsFor(cards, study);
  return { id, deck: course.deck, course: course.id, day: today, mode, steps, at: 0 };
}

export function afterLesson(round: Round): Round {
  return { ...round, at: round.at + 1 };
}

export function afterAnswer(round: Round, rating: Rating): Round {
  const steps = [...round.steps];
  if (rating === 'again') {
    let place = round.at + 1;
    for (let passed = 0; place < steps.length && passed < CARDS_BEFORE_RETURN; place++) {
      if (steps[place]!.kind === 'card') passed++;
    }
    steps.splice(place, 0, steps[round.at]!);
  }
  return { ...round, steps, at: round.at + 1 };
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

export function minutesFor(steps: readonly Step[]): number {
  const seconds = steps.reduce((sum, { kind }) => sum + SECONDS_PER_STEP[kind], 0);
  return Math.max(1, Math.round(seconds / 60));
}

/** The round's distinct cards, and how many of them never had to come back. */
export function scoreOf({ steps }: Round): { cards: number; firstTry: number } {
  const ids = cardIds(steps);
  const distinct = [...new Set(ids)];
  const once = distinct.filter((id) => ids.indexOf(id) === ids.lastIndexOf(id));
  return { cards: distinct.length, firstTry: once.length };
}

/** What is left of a saved round, less any card that has gone or was settled elsewhere. */
export function resume(round: Round, study: Study): Round | null {
  const { course, states, today } = study;
  if (round.deck !== course.deck || round.course !== course.id || round.day !== today) return null;

  const lessonOf = new Map(activeCards(study).map(({ id, lesson }) => [id, lesson]));
  const isOpen = (id: string): boolean => {
    const state = states.get(id);
    const settled = round.mode === 'scheduled' && state?.lastDay === today && !state.owed;
    return lessonOf.has(id) && !settled;
  };
  const ahead = round.steps.slice(round.at);
  const cards = ahead.filter(({ kind, id }) => kind === 'card' && isOpen(id));
  if (cards.length === 0) return null;
  const lessons = new Set(cards.map(({ id }) => lessonOf.get(id)));
  const left = ahead.filter((step) =>
    step.kind === 'card' ? cards.includes(step) : lessons.has(step.id),
  );
  return { ...round, steps: [...round.steps.slice(0, round.at), ...left] };
}
