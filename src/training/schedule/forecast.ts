import type { Card } from '../../course';
import { nextReview } from './reviews';
import type { Study } from './study';

/** About how much longer each wait is than the last, for someone who slips now and then. */
const GROWTH = 3;
const HORIZON_DAYS = 400;
/** A self-taught card that was known at first sight waits longer than this. */
const SOON_DAYS = 3;

/** The time that reviews are expected to take on each day, counted from today. */
export class Forecast {
  readonly seconds = new Array<number>(HORIZON_DAYS).fill(0);

  /** Of the self-taught cards so far, the share that had to be learned. */
  private readonly unknown: number;

  constructor(study: Study) {
    let [selfTaught, learned] = [0, 0];
    for (const card of study.course.cards) {
      const state = study.states.get(card.id);
      if (!state) continue;
      const due = nextReview(card, study)!;
      this.add(card.seconds, due - study.today, Math.max(1, due - state.lastDay));
      if (!card.selfTaught) continue;
      selfTaught++;
      if (state.lastDay > state.firstDay || due - state.firstDay <= SOON_DAYS) learned++;
    }
    this.unknown = learned && learned / selfTaught;
  }

  /** A card that will be new on the day before this one. */
  expect({ seconds, selfTaught }: Card, day: number): void {
    if (selfTaught) this.add(seconds * this.unknown, day + 1, 2);
    else this.add(seconds, day, 1);
  }

  /** A review on this day after this wait, and those that follow it. */
  private add(seconds: number, day: number, wait: number): void {
    for (; day < HORIZON_DAYS; day += wait *= GROWTH) this.seconds[day]! += seconds;
  }
}
