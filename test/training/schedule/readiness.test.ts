import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { HangmanCourse } from '../../../src/games/hangman/course/course';
import { COURSE_IDS } from '../../../src/games/hangman/strategies/strategy';
import { seededRandom, type Random } from '../../../src/random';
import { readinessOf } from '../../../src/training/schedule/readiness';
import type { Step } from '../../../src/training/schedule/round';
import * as plain from '../../games/hangman/plain-solver';
import { replayWord } from '../../games/hangman/replay';
import { shippedCourse, shippedList } from '../../shipped';
import { Learner } from '../learner';

const { words } = shippedList();

/** A learner who always has the course's letter, and can produce only some words. */
function learnWith(course: HangmanCourse, known: Set<string>, slips: Random) {
  const learner = new Learner(course);
  const shown = { steps: [] as Step[], words: new Set<string>() };
  const respond = ({ prompt }) => {
    if (slips() < 0.1) return 'again';
    if (prompt.kind === 'letter') {
      shown.steps.push({ ...prompt.node.position, letter: prompt.letter, taught: true });
      return 'good';
    }
    const named = prompt.node.words.filter((word) => known.has(word));
    named.forEach((word) => shown.words.add(word));
    return named.length === prompt.node.words.length ? 'good' : 'again';
  };
  return { learner, shown, respond };
}

function isSpelledOut(steps: Step[], word: string) {
  const { guesses } = replayWord(steps, words, word);
  return [...word].every((letter) => guesses.includes(letter));
}

describe.each(COURSE_IDS)('on %s', (id) => {
  const course = shippedCourse(id);
  const taught = course.strategy.steps.filter((step) => step.taught);
  const spelledOut = words.filter((word) => isSpelledOut(taught, word));

  it('no word is learned unless the learner has it, or the letters spell it out', () => {
    fc.assert(
      fc.property(fc.subarray(words, { minLength: 60 }), fc.integer(), (vocabulary, seed) => {
        const { learner, respond } = learnWith(course, new Set(vocabulary), seededRandom(seed));
        const allowed = new Set([...vocabulary, ...spelledOut]);
        for (let day = 0; day < 12; day++, learner.wait()) {
          learner.doDay(respond);
          expect(learner.learned.filter((word) => !allowed.has(word))).toEqual([]);
        }
        expect(learner.learned).not.toEqual([]);
      }),
      { seed: 13, numRuns: 10 },
    );
  });

  it('137 learned words are 137 won games, with only what the learner has shown', () => {
    const vocabulary = new Set(words.filter((word) => !spelledOut.includes(word)));
    const { learner, shown, respond } = learnWith(course, vocabulary, seededRandom(1));
    for (let day = 0; day < 200 && learner.learned.length < 137; day++, learner.wait())
      learner.doDay(respond);
    expect(learner.learned).toHaveLength(137);
    for (const word of words.filter((other) => !isSpelledOut(shown.steps, other))) {
      const { mistakes, fitting } = replayWord(shown.steps, words, word);
      const recalled = fitting.filter((other) => shown.words.has(other));
      expect(recalled).toContain(word);
      expect(mistakes + plain.carelessWorstCase(recalled)).toBeLessThan(6);
    }
  });
});

it('calls the words of a long ending covered, never learned', () => {
  const course = shippedCourse('optimal', 'webster-a');
  const learner = new Learner(course, { newPerDay: 999 });
  learner.doDay();
  const long = course.cards
    .flatMap(({ prompt }) => (prompt.kind === 'finish' ? prompt.endings : []))
    .flatMap((ending) => ending.words);
  const covered = readinessOf(learner.study).covered.flatMap((goal) => goal.words);
  expect(long).not.toEqual([]);
  expect(covered).toEqual(expect.arrayContaining(long));
  expect(learner.learned.filter((word) => covered.includes(word))).toEqual([]);
});
