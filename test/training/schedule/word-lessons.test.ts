import { expect, it } from 'vitest';
import { subtree } from '../../../src/games/hangman/course/tree';
import { mistakesOf } from '../../../src/games/hangman/rules/position';
import { seededRandom } from '../../../src/random';
import { shareDone } from '../../../src/training/schedule/rounds/round-moves';
import { secretsOf } from '../../../src/training/secrets/secrets';
import { shippedCourse } from '../../shipped';
import { Learner } from '../learner';
import { playWordCard } from '../word-card-player';

const course = shippedCourse();

function lessonsOfDay(learner: Learner, has: (word: string, firstToday: boolean) => boolean) {
  const steps = learner.doDay((card, firstToday) =>
    card.asks
      ? playWordCard(
          card,
          course.list,
          (word) => has(word, firstToday),
          !learner.states.has(card.id),
        )
      : 'good',
  );
  learner.wait();
  return steps.flatMap(({ kind, id }) => (kind === 'word' || kind === 'recap' ? id : []));
}

it('a word gets its lesson at first sight and after two days missed, and a known word never', () => {
  const learner = new Learner({
    ...course,
    cards: course.cards.filter(({ asks }) => asks?.includes('ku')),
  });
  const lacking = (word, firstToday) => word !== 'ku' || !firstToday;
  const days = [lacking, lacking, () => true].map((has) => lessonsOfDay(learner, has));
  learner.wait(30);
  days.push(lessonsOfDay(learner, lacking), lessonsOfDay(learner, lacking));
  expect(days).toEqual([['ku'], ['ku'], [], [], ['ku']]);
});

it('the progress bar never moves back, and its total never grows', () => {
  const random = seededRandom(5);
  const learner = new Learner(course);
  const shares = [];
  learner.onStep = (round) => shares.push(shareDone(round));
  learner.doRound(learner.toDo, () => (random() < 0.5 ? 'again' : 'good'));
  expect(shares.length).toBeGreaterThan(25);
  expect(shares.map(({ total }) => total)).toEqual(
    shares.map(({ total }) => total).sort((a, b) => b - a),
  );
  expect(shares.map(({ done }) => done)).toEqual(
    shares.map(({ done }) => done).sort((a, b) => a - b),
  );
});

it('on a list that can be lost, the secrets are words that the course is sure to win', () => {
  const english = shippedCourse('optimal', 'webster-a');
  const learner = new Learner(english, { newPerDay: 9999 });
  learner.doDay();
  const secrets = secretsOf(learner.study);
  const nodes = english.roots.flatMap(subtree).filter(({ letter }) => letter === null);
  const worst = secrets
    .map((word) => nodes.find(({ words }) => words.includes(word)))
    .map(({ position, words }) => mistakesOf(position) + words.length - 1);
  expect([secrets.length > 100, Math.max(...worst)]).toEqual([true, 5]);
});
