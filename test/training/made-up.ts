import type { Card } from '../../src/course';
import type { CardState } from '../../src/training/schedule/cards/card-state';
import { nextState } from '../../src/training/schedule/cards/next-state';
import type { Study } from '../../src/training/schedule/study';
import { answerOn, FIRST_DAY, Learner } from './learner';

export const TODAY = FIRST_DAY;

/** A card for each letter, with that as its id. Each is a lesson of its own unless one is named. */
export function cardsOf(letters: string, seconds = 10, lesson?: string): Card[] {
  return [...letters].map((id) => ({
    id,
    parent: null,
    lesson: lesson ?? id,
    prompt: null,
    answer: null,
    seconds,
  }));
}

export function idsOf(items: readonly { id: string }[]): string {
  return items.map(({ id }) => id).join('');
}

/** Cards that were answered once, `ago` days before today. At 90% they fall due after `stability` days. */
export function seen(letters: string, ago: number, stability = 100, rest = {}): CardState[] {
  return [...letters].map((card) => ({
    ...nextState(undefined, answerOn(TODAY - ago, card, 'good'))!,
    stability,
    ...rest,
  }));
}

export function missed(letters: string, ago: number): CardState[] {
  return [...letters].map((card) => nextState(undefined, answerOn(TODAY - ago, card, 'again'))!);
}

export function studyOf(cards: Card[], states: CardState[] = [], rest: Partial<Study> = {}): Study {
  const course = { deck: 'deck', id: 'course', cards, lessons: [], goals: [] };
  return new Learner(course, {
    retention: 0.9,
    states: new Map(states.map((state) => [state.card, state])),
    ...rest,
  }).study;
}
