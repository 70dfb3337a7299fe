import { range, sumBy } from '../../src/collections';
import { COURSE_IDS } from '../../src/games/hangman/strategies/strategy';
import { seededRandom } from '../../src/random';
import { countsOf } from '../../src/training/schedule/counts';
import { Learner } from '../training/learner';
import { simulated } from '../training/simulated';
import { median } from './measure';

/** A simulation: made-up learners, taken through the real scheduler. docs/benchmarks.md has the assumptions. */

const RUNS = 101;
const MAX_DAYS = 365;

function knows(learner: Learner, share: number) {
  return Object.values(countsOf(learner.study)).every(({ known, total }) => known >= share * total);
}

function daysToLearn(id: string, share: number, seed?: number) {
  const { learner, doDay, minutes } = simulated(id, seed);
  let days = 1;
  for (doDay(); !knows(learner, share) && days < MAX_DAYS; days++) {
    learner.wait();
    doDay();
  }
  return { days, daily: minutes() / days };
}

function* rowsFor(
  id: string,
  name: string,
  runs: ReturnType<typeof daysToLearn>[],
  target?: number,
) {
  const days = median(runs.map((run) => run.days));
  const daily = median(runs.map((run) => run.daily));
  yield {
    name: `${id}, ${name}`,
    result: `day ${days}`,
    ...(target && { target: `day ${target}`, met: days <= target }),
  };
  yield {
    name: '  minutes a day',
    result: daily.toFixed(1),
    ...(id !== 'essentials' && { target: '7', met: daily <= 7 }),
  };
}

/** Each morning of a fortnight, before that day's round. `least` is the share to win, by day. */
function* fortnight(id: string, words: number | 'all', least: Record<number, number> = {}) {
  const runs = range(RUNS).map((seed) => {
    const { learner, doDay, minutes, shareWon } =
      words === 'all' ? simulated(id) : simulated(id, seed, words);
    const luck = seededRandom(seed);
    return range(14).map(() => {
      const [won, before] = [shareWon(luck), minutes()];
      doDay();
      learner.wait();
      return { won, minutes: minutes() - before };
    });
  });
  const byDay = range(14).map((day) => runs.map((run) => run[day]));
  const shares = byDay.map((day) => (100 * sumBy(day, ({ won }) => won)) / day.length);
  yield {
    name: `${id}, knows ${words} words: games won in 100, by day`,
    result: shares.map(Math.round).join(' '),
  };
  for (const [day, share] of Object.entries(least))
    yield {
      name: `  on the morning of day ${day}`,
      result: shares[day - 1].toFixed(1),
      target: String(share),
      met: shares[day - 1] >= share,
    };

  const minutes = byDay.map((day) => day.map((each) => each.minutes));
  yield {
    name: '  median minutes, by day',
    result: minutes.map((day) => median(day).toFixed(1)).join(' '),
  };
  const longest = Math.max(...minutes.map(median));
  yield {
    name: '  the longest of those',
    result: longest.toFixed(1),
    target: '8',
    met: longest <= 8,
  };
  const over = minutes.flat().filter((each) => each > 8);
  yield {
    name: "  single learners' days that are longer",
    result: `${over.length} of ${minutes.flat().length}${over.length > 0 ? `, up to ${Math.max(...over).toFixed(1)}` : ''}`,
  };
}

export function* learner() {
  // What rounds to the shares that the order of the tree gave.
  yield* fortnight('classic', 'all', { 2: 95.5, 3: 99.5, 7: 99.5 });
  yield* fortnight('classic', 80, { 7: 95 });
  yield* fortnight('no-words', 0, { 6: 90 });

  for (const id of COURSE_IDS) {
    yield* rowsFor(id, 'fluent: both counts full', [daysToLearn(id, 1)], { classic: 8 }[id]);
    const runs = range(RUNS).map((seed) => daysToLearn(id, 0.9, seed));
    yield* rowsFor(id, 'forgetful: nine in ten of both counts', runs, { classic: 14 }[id]);
  }
}
