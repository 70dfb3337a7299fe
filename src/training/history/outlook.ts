import { range } from '../../collections';
import type { Day } from '../days';
import { nextReview } from '../schedule/match-day';
import { countWords, secureUntil } from '../schedule/readiness';
import type { Study } from '../schedule/study';
import type { DayTotals } from './replay';

/** How many of the cards seen so far next fall due on each day, starting today. */
export function reviewsComingUp(study: Study, days: number): number[] {
  const dueDays = study.course.cards.flatMap(({ id }) => {
    const state = study.states.get(id);
    return state ? nextReview(state, study) : [];
  });
  return range(days).map((ahead) => dueDays.filter((day) => day === study.today + ahead).length);
}

/** The secure words at the end of each of the given days. Both lists are earliest first. */
export function secureOverTime(
  study: Study,
  history: readonly DayTotals[],
  samples: readonly Day[],
): number[] {
  const goals = study.course.goals.filter(({ unnamed }) => !unnamed);
  const until = new Map<string, Day>();
  let next = 0;
  return samples.map((sample) => {
    for (; next < history.length && history[next]!.day <= sample; next++) {
      const { day, cards } = history[next]!;
      for (const [card, { review }] of cards) {
        if (review) until.set(card, secureUntil({ ...review, lastDay: day }, study.retention));
      }
    }
    return countWords(
      goals.filter(({ cards }) => cards.every((card) => sample <= (until.get(card) ?? -Infinity))),
    );
  });
}
