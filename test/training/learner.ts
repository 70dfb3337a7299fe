import { attemptOf, type Card, type Course, type Rating } from '../../src/course';
import { formatDay, parseDay } from '../../src/training/days';
import type { Answer } from '../../src/training/log';
import type { CardState } from '../../src/training/schedule/card-state';
import { nextState } from '../../src/training/schedule/next-state';
import { planDay } from '../../src/training/schedule/plan';
import { countWords, readinessOf } from '../../src/training/schedule/readiness';
import {
  afterAnswer,
  afterStep,
  isLastTry,
  makeRound,
  type Step,
} from '../../src/training/schedule/round';
import { DEFAULT_PREFERENCES, type Study } from '../../src/training/schedule/study';

export const FIRST_DAY = parseDay('2027-03-01');

export function answerOn(
  day: number,
  card: string,
  rating: Rating,
  rest: Partial<Answer> = {},
): Answer {
  return {
    id: `${day} ${card}`,
    kind: 'answer',
    time: day * 86_400_000,
    day: formatDay(day),
    deck: 'hangman/toki-pona',
    card,
    course: 'classic',
    round: 'round',
    mode: 'scheduled',
    rating,
    outcome: rating === 'good' ? 'right' : 'costly',
    guesses: ['a'],
    target: null,
    duration: 1000,
    ...rest,
  };
}

type Respond = (card: Card, firstToday: boolean) => Rating | Pick<Answer, 'rating' | 'outcome'>;

export const alwaysRight: Respond = () => 'good';
export const fluent: Respond = ({ selfTaught }) => attemptOf(selfTaught ? 'known' : 'right', []);
export const missesFirstTry: Respond = (_, firstToday) => (firstToday ? 'again' : 'good');

/** Takes a course through the real scheduler, with no storage and no screen. */
export class Learner {
  readonly states = new Map<string, CardState>();
  readonly taught = new Set<string>();
  study: Study;

  constructor(course: Course, settings: Partial<Study> = {}) {
    this.study = {
      ...DEFAULT_PREFERENCES,
      course,
      states: this.states,
      taught: this.taught,
      today: FIRST_DAY,
      ...settings,
    };
  }

  get toDo() {
    const { due, fresh } = planDay(this.study);
    return [...due, ...fresh];
  }

  get secure() {
    return countWords(readinessOf(this.study).secure);
  }

  answer(card: string, rating: Rating, rest: Partial<Answer> = {}) {
    this.states.set(
      card,
      nextState(this.states.get(card), answerOn(this.study.today, card, rating, rest))!,
    );
  }

  get learned() {
    return readinessOf(this.study).learned.flatMap(({ words }) => words);
  }

  /** Plays one round of these cards, and returns every step that was shown. */
  doRound(cards: readonly Card[], respond: Respond = alwaysRight): Step[] {
    let round = makeRound('round', 'scheduled', cards, this.study);
    for (let step = round.steps[0]; step; step = round.steps[round.at]) {
      if (step.kind === 'lesson') this.taught.add(step.id);
      if (step.kind !== 'card') {
        round = afterStep(round);
        continue;
      }
      const card = cards.find(({ id }) => id === step.id)!;
      const reply = respond(card, this.states.get(card.id)?.lastDay !== this.study.today);
      const { rating, ...rest } = typeof reply === 'string' ? { rating: reply } : reply;
      const shelved = rating === 'again' && isLastTry(round);
      this.answer(card.id, rating, { ...rest, ...(shelved && { shelved }) });
      round = afterAnswer(round, rating);
    }
    return round.steps;
  }

  /** Plays rounds until the day is done. */
  doDay(respond: Respond = alwaysRight): Step[] {
    const shown: Step[] = [];
    while (this.toDo.length > 0) shown.push(...this.doRound(this.toDo, respond));
    return shown;
  }

  wait(days = 1) {
    this.study = { ...this.study, today: this.study.today + days };
  }
}
