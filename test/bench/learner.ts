/** A simulation: made-up learners, taken through the real scheduler. docs/benchmarks.md has the assumptions. */
import { seededRandom } from '../../src/random';
import { recallOn } from '../../src/training/schedule/card-state';
import { shippedCourse } from '../shipped';
import { Learner } from '../training/learner';
import { median } from './measure';

const RUNS = 101;
const MAX_DAYS = 365;
const SECONDS = { lesson: 25, letter: 5, finish: 12, feedback: 10 };
const TARGET_DAYS: Record<string, number> = { classic: 8, essentials: 4 };

/** The chances of being right on a card just taught, and on one that returns in the same round. */
const FORGETFUL = { taught: 0.85, returning: 0.95 };

function simulate(course: ReturnType<typeof shippedCourse>, seed: number | null) {
  const learner = new Learner(course);
  const random = seededRandom(seed ?? 0);
  let seconds = 0;
  let mostDays = 0;
  for (let days = 1; days <= MAX_DAYS; days++, learner.wait()) {
    const steps = learner.doDay((card, firstToday) => {
      const state = learner.states.get(card.id);
      const chance = !state
        ? FORGETFUL.taught
        : firstToday
          ? recallOn(learner.study.today, state)
          : FORGETFUL.returning;
      const right = seed === null || random() < chance;
      seconds +=
        (card.vocabulary ? SECONDS.finish : SECONDS.letter) + (right ? 0 : SECONDS.feedback);
      return right ? 'good' : 'again';
    });
    seconds += SECONDS.lesson * steps.filter(({ kind }) => kind === 'lesson').length;
    if (mostDays === 0 && learner.secure >= 0.9 * 137) mostDays = days;
    if (learner.secure === 137) return { days, mostDays, minutes: seconds / 60 };
  }
  return { days: Infinity, mostDays, minutes: seconds / 60 };
}

export function* learner() {
  for (const id of ['essentials', 'classic', 'optimal']) {
    const course = shippedCourse(id);
    for (const kind of ['flawless', 'forgetful']) {
      const runs =
        kind === 'flawless'
          ? [simulate(course, null)]
          : Array.from({ length: RUNS }, (_, seed) => simulate(course, seed));
      const [days, mostDays, minutes] = (['days', 'mostDays', 'minutes'] as const).map((field) =>
        median(runs.map((run) => run[field])),
      );
      const target = TARGET_DAYS[id];
      yield {
        name: `${id}, ${kind}: ${Math.round(minutes)} min; 90% on day ${mostDays}; all 137`,
        result: `day ${days}`,
        ...(target && { target: `day ${target}`, met: days <= target }),
      };
    }
  }
}
