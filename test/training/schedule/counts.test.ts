import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { HangmanCourse } from '../../../src/games/hangman/course/course';
import { COURSE_IDS } from '../../../src/games/hangman/strategies/strategy';
import { seededRandom, type Random } from '../../../src/random';
import { countsOf, isFull, wordStandings } from '../../../src/training/schedule/counts';
import { neverKnown } from '../../../src/training/schedule/left';
import * as plain from '../../games/hangman/plain-solver';
import { replayWord } from '../../games/hangman/replay';
import { shippedCourse, shippedList } from '../../shipped';
import { Learner } from '../learner';
import { playWordCard } from '../word-card-player';

const { words } = shippedList();

/** A learner who can produce only some words, and who slips on one letter or word in ten. */
function learnWith(course: HangmanCourse, vocabulary: string[], slips: Random, slipRate = 0.1) {
  const learner = new Learner(course);
  const shown = { steps: [], words: new Set<string>() };
  const respond = (card) => {
    if (card.asks) {
      const has = (word) => vocabulary.includes(word) && slips() >= slipRate;
      const attempts = playWordCard(card, course.list, has, !learner.states.has(card.id));
      attempts.flatMap(({ named }) => named).forEach((word) => shown.words.add(word));
      return attempts;
    }
    if (slips() < slipRate) return 'again';
    shown.steps.push({ ...card.prompt.node.position, letter: card.answer, taught: true });
    return 'good';
  };
  return { learner, shown, respond };
}

function isSpelledOut(steps, word: string) {
  const { guesses } = replayWord(steps, words, word);
  return [...word].every((letter) => guesses.includes(letter));
}

describe.each(COURSE_IDS.filter((id) => id !== 'no-words'))('on %s', (id) => {
  const course = shippedCourse(id);

  it('every word is asked for', () => {
    expect(countsOf(new Learner(course).study).words).toEqual({ known: 0, total: 137 });
  });

  it('no answer costs more than one, time costs nothing, and no unknown word counts', () => {
    fc.assert(
      fc.property(fc.subarray(words, { minLength: 60 }), fc.integer(), (vocabulary, seed) => {
        const { learner, respond } = learnWith(course, vocabulary, seededRandom(seed));
        const answer = learner.answer.bind(learner);
        let before = learner.counts;
        let greatestLoss = 0;
        learner.answer = (...given) => {
          answer(...given);
          const after = learner.counts;
          greatestLoss = Math.max(greatestLoss, before[0] - after[0], before[1] - after[1]);
          before = after;
        };
        for (let day = 0; day < 7; day++) {
          learner.doDay(respond);
          expect(learner.knownWords.filter((word) => !vocabulary.includes(word))).toEqual([]);
          learner.wait(1 + (Math.abs(seed) % 3) * day);
          expect(learner.counts).toEqual(before);
        }
        expect(greatestLoss).toBe(1);
      }),
      { seed: 13, numRuns: 3 },
    );
  });

  it('full counts are 137 won games, with only what the learner has shown', () => {
    const { learner, shown, respond } = learnWith(course, words, seededRandom(1), 0.03);
    for (let day = 0; day < 300 && !isFull(countsOf(learner.study)); day++, learner.wait())
      learner.doDay(respond);
    expect(learner.counts[1]).toBe(137);
    for (const word of words.filter((other) => !isSpelledOut(shown.steps, other))) {
      const { mistakes, fitting } = replayWord(shown.steps, words, word);
      const recalled = fitting.filter((other) => shown.words.has(other));
      expect(recalled).toContain(word);
      expect(mistakes + plain.carelessWorstCase(recalled)).toBeLessThan(6);
    }
  });
});

it('does not count the words of a long ending that has no meanings to ask by', () => {
  const course = shippedCourse('optimal', 'webster-a');
  const long = course.cards
    .flatMap(({ prompt }) => (prompt.kind === 'finish' ? prompt.endings : []))
    .flatMap((ending) => ending.words);
  const counted = wordStandings(new Learner(course).study);
  expect(long).not.toEqual([]);
  expect(long.filter((word) => counted.has(word))).toEqual([]);
});

describe('a word', () => {
  const course = shippedCourse();
  const card = course.cards.find(({ asks }) => asks?.includes('soko'))!;
  const play = (learner, has) =>
    playWordCard(card, course.list, has, false).forEach(({ rating, ...rest }) =>
      learner.answer(card.id, rating, rest),
    );

  it('is learning again after a miss later that day, until the next', () => {
    const learner = new Learner(course);
    play(learner, () => true);
    play(learner, (word) => word !== 'soko');
    play(learner, () => true);
    expect(learner.knownWords).toEqual(['tomo']);
    expect(neverKnown(learner.study).words).not.toContain('soko');
    learner.wait();
    expect(learner.toDo).toContain(card);
    play(learner, () => true);
    expect(learner.knownWords).toEqual(['soko', 'tomo']);
  });

  it('stays known in another course', () => {
    const learner = new Learner(course);
    play(learner, () => true);
    const other = new Learner(shippedCourse('essentials'), { states: learner.states });
    expect(other.knownWords.sort()).toEqual(['soko', 'tomo']);
  });
});
