import { range, sumBy } from '../../src/collections';
import { COURSE_IDS } from '../../src/games/hangman/strategies/strategy';
import { seededRandom, shuffled } from '../../src/random';
import { recallOn } from '../../src/training/schedule/card-state';
import { countsOf } from '../../src/training/schedule/counts';
import { planDay } from '../../src/training/schedule/plan';
import { shippedCourse } from '../shipped';
import { Learner } from '../training/learner';
import { playWordCard } from '../training/word-card-player';
import { shareWon } from './match';
import { median } from './measure';

/** A simulation: made-up learners, taken through the real scheduler. docs/benchmarks.md has the assumptions. */

const RUNS = 101;
const MAX_DAYS = 365;
const SECONDS = { word: 5, feedback: 10, wordLesson: 10, game: 30 };
const WORDS_KNOWN = 80;

/** The chances of being right on a letter just taught, and on a card that returns in the same round. */
const FORGETFUL = { taught: 0.85, returning: 0.95 };

/** Without a seed, the learner is fluent and never slips. */
function simulated(id: string, seed?: number) {
  const course = shippedCourse(id);
  const learner = new Learner(course);
  const random = seededRandom(seed ?? 0);
  const known = new Set(shuffled(course.list.words, random).slice(0, WORDS_KNOWN));
  let seconds = 0;

  const chanceOf = ({ id, selfTaught, asks }, firstToday: boolean) => {
    if (seed === undefined || asks?.every((word) => known.has(word))) return 1;
    const state = learner.states.get(id);
    if (!state) return selfTaught ? 0 : FORGETFUL.taught;
    return firstToday ? recallOn(learner.study.today, state) : FORGETFUL.returning;
  };
  const respond = (card, firstToday: boolean) => {
    const right = random() < chanceOf(card, firstToday);
    // A word card that returns in its round asks only for the words that were missed.
    const unknown = card.asks?.filter((word) => !known.has(word)).length ?? 0;
    seconds +=
      (firstToday || !card.selfTaught ? card.seconds : SECONDS.word * unknown) +
      // At first sight a word's lesson takes the place of feedback.
      (right || (card.asks && !learner.states.has(card.id)) ? 0 : SECONDS.feedback);
    if (!card.asks) return right ? 'good' : 'again';
    return playWordCard(
      card,
      course.list,
      (word) => right || known.has(word),
      !learner.states.has(card.id),
    );
  };
  const spend = (steps) => {
    for (const { kind, id } of steps) {
      if (kind === 'lesson') seconds += course.lessons.find((lesson) => lesson.id === id)!.seconds;
      if (kind === 'game') seconds += SECONDS.game;
      if (kind === 'word') seconds += SECONDS.wordLesson;
      if (kind === 'recap') seconds += SECONDS.feedback;
    }
  };
  return {
    learner,
    minutes: () => seconds / 60,
    shareWon: () => shareWon(learner, (word) => seed === undefined || known.has(word), random),
    doDay: () => spend(learner.doDay(respond)),
    keepGoing: () => spend(learner.doRound(planDay(learner.study).ahead, respond)),
  };
}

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

function* rowsFor(name: string, runs: ReturnType<typeof daysToLearn>[], target?: number) {
  const days = median(runs.map((run) => run.days));
  const daily = median(runs.map((run) => run.daily));
  yield {
    name,
    result: `day ${days}`,
    ...(target && { target: `day ${target}`, met: days <= target }),
  };
  yield { name: '  minutes a day', result: daily.toFixed(1), target: '7', met: daily <= 7 };
}

/** Each morning of a fortnight of Classic, before that day's round. */
function* fortnight(name: string, seeds: (number | undefined)[]) {
  const runs = seeds.map((seed) => {
    const { learner, doDay, minutes, shareWon } = simulated('classic', seed);
    return range(14).map(() => {
      const [won, before] = [
        sumBy(range(seed === undefined ? 20 : 1), shareWon) / (seed === undefined ? 20 : 1),
        minutes(),
      ];
      doDay();
      learner.wait();
      return { won, minutes: minutes() - before };
    });
  });
  const byDay = range(14).map((day) => runs.map((run) => run[day]));
  const shares = byDay.map((day) => Math.round((100 * sumBy(day, ({ won }) => won)) / day.length));
  yield { name: `classic, ${name}: games won in 100, by day`, result: shares.join(' ') };
  const longest = Math.max(...byDay.map((day) => median(day.map(({ minutes }) => minutes))));
  yield {
    name: '  minutes on the longest day',
    result: longest.toFixed(1),
    target: '8',
    met: longest <= 8,
  };
}

export function* learner() {
  yield* fortnight('fluent', [undefined]);
  yield* fortnight('80 words', range(RUNS));
  const keen = simulated('one-order');
  keen.doDay();
  while (!knows(keen.learner, 1)) keen.keepGoing();
  yield {
    name: 'one-order, fluent: both counts full in one sitting',
    result: `${keen.minutes().toFixed(1)} min`,
    target: '15 min',
    met: keen.minutes() <= 15,
  };

  for (const id of COURSE_IDS) {
    yield* rowsFor(`${id}, fluent: both counts full`, [daysToLearn(id, 1)], { classic: 8 }[id]);
    const runs = Array.from({ length: RUNS }, (_, seed) => daysToLearn(id, 0.9, seed));
    yield* rowsFor(
      `${id}, forgetful: nine in ten of both counts`,
      runs,
      { 'one-order': 7, classic: 14 }[id],
    );
  }
}
