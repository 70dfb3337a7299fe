import type { Card, Course, Rating } from '../../src/course';
import { formatDay, parseDay } from '../../src/training/days';
import type { Answer } from '../../src/training/log';
import { nextState } from '../../src/training/schedule/card-state';
import type { CardState } from '../../src/training/schedule/card-state';
import { planDay } from '../../src/training/schedule/plan';
import { countWords, readinessOf } from '../../src/training/schedule/readiness';
import { afterAnswer, afterLesson, makeRound } from '../../src/training/schedule/round';
import type { Step } from '../../src/training/schedule/round';
import { DEFAULT_PREFERENCES } from '../../src/training/schedule/study';
import type { Study } from '../../src/training/schedule/study';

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

type Respond = (card: Card, firstToday: boolean) => Rating;

export const alwaysRight: Respond = () => 'good';
export const missesFirstTry: Respond = (_, firstToday) => (firstToday ? 'again' : 'good');

/** Takes a course through the real scheduler, with no storage and no screen. */
export class Learner {
  readonly states = new Map<string, CardState>();
  study: Study;

  constructor(course: Course, settings: Partial<Study> = {}) {
    this.study = {
      ...DEFAULT_PREFERENCES,
      course,
      states: this.states,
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

  /** Plays rounds until the day is done, and returns every step that was shown. */
  doDay(respond: Respond = alwaysRight): Step[] {
    const shown: Step[] = [];
    while (this.toDo.length > 0) {
      let round = makeRound('round', 'scheduled', this.toDo, this.study);
      for (let step = round.steps[0]; step; step = round.steps[round.at]) {
        const card = this.study.course.cards.find(({ id }) => id === step.id)!;
        if (step.kind === 'lesson') {
          round = afterLesson(round);
        } else {
          const rating = respond(card, this.states.get(card.id)?.lastDay !== this.study.today);
          this.answer(card.id, rating);
          round = afterAnswer(round, rating);
        }
      }
      shown.push(...round.steps);
    }
    return shown;
  }

  wait(days = 1) {
    this.study = { ...this.study, today: this.study.today + days };
  }
}
