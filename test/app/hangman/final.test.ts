import fc from 'fast-check';
import { expect, it } from 'vitest';
import { positionOf, resultOf, withGuess } from '../../../src/games/hangman/play/game';
import { cheat, turnOf } from '../../../src/games/hangman/play/opponent';
import { lettersOnCourse } from '../../../src/games/hangman/play/review';
import { resultOfFinal } from '../../../src/games/hangman/play/series';
import { COURSE_IDS, sureWinExists } from '../../../src/games/hangman/strategies/strategy';
import { seededRandom } from '../../../src/random';
import { EMPTY_BACKUP } from '../../../src/storage/backup/backup';
import { neverKnown } from '../../../src/training/schedule/left';
import { shippedList } from '../../shipped';
import { answerOn, fluent, Learner } from '../../training/learner';
import { JOB, openNewDevice, openPage } from '../app';

const DECK = 'hangman/toki-pona';

/** Plays so many of the final's games against the cheater, with the course or else to lose. */
async function play(app, games: number, winning = true) {
  const { course } = app.study.value;
  const slot = await app.openSeries(course, 'final');
  if (!slot.isHalfPlayed()) app.beginFinal(course, slot);
  for (let count = 0; count < games; count++) {
    let game = slot.game.value.games[slot.game.value.at];
    while (!resultOf(game)) {
      const letter = winning
        ? lettersOnCourse(course, positionOf(game))[0]
        : 'wjtpsmklnueoia'[game.guesses.length];
      game = withGuess(
        game,
        letter,
        cheat(
          turnOf({ ...game, patient: winning && game.patient }, letter, course.list),
          seededRandom(count),
        ),
      );
      app.moveInSeries(course, slot, game);
    }
    if (winning) slot.move({ ...slot.game.value, at: slot.game.value.at + 1 });
  }
  await app.flush();
  return slot.game.value;
}

async function knowing(share: number) {
  const app = await openNewDevice();
  const { cards } = app.study.value!.course;
  const log = cards.slice(0, share * cards.length).map(({ id, asks }, order) => ({
    ...answerOn(app.today.value, id, 'good', { named: asks }),
    order,
  }));
  await app.mergeBackup({ ...EMPTY_BACKUP, log });
  await app.reloadStored();
  return app;
}

it('is lost with one game, resumed after a restart, and passed with ten, which graduates once', async () => {
  const app = await knowing(1);
  expect(resultOfFinal(await play(app, 1, false))).toBe('failed');
  // The lost game's faults cost positions, which have been known all the same.
  await app.judgeGames(app.study.value.course);
  expect(app.counts.value.positions.known).toBeLessThan(45);
  await play(app, 3);
  const later = await openPage();
  expect([(await play(later, 6)).at, later.dayOf('final', DECK), later.isGraduating.value]).toEqual(
    [9, undefined, false],
  );
  expect([resultOfFinal(await play(later, 1)), later.isGraduating.value]).toEqual(['passed', true]);
  expect((await later.readLog()).filter(({ card }) => card === 'game:final')).toHaveLength(11);
  later.noteMilestone('graduated', DECK);
  expect([later.dayOf('graduated', DECK), later.isGraduating.value]).toEqual([
    later.today.value,
    false,
  ]);
});

it('graduates nobody who has cards left to learn', async () => {
  const app = await knowing(0.9);
  await play(app, 10);
  expect([app.dayOf('final', DECK), app.isGraduating.value]).toEqual([app.today.value, false]);
});

it('can be reached, in any course, under any house rules that leave a sure win', async () => {
  const app = await openNewDevice();
  const { words } = shippedList();
  const anyRules = fc.record({
    lives: fc.integer({ min: 5, max: 12 }),
    added: fc.subarray(['ali', 'kapa', 'majuna', 'su', 'ju']),
    removed: fc.subarray(words, { maxLength: 20 }),
  });
  const eightLives = { lives: 8, added: [], removed: [] };
  await fc.assert(
    fc.asyncProperty(
      anyRules,
      fc.constantFrom(...COURSE_IDS.filter((id) => id !== 'no-words')),
      async (rules, id) => {
        const course = await app.loadCourse({ ...app.requestFor(DECK), rules, course: id }, JOB);
        fc.pre(sureWinExists(course.strategy));
        const learner = new Learner(course);
        for (let day = 0; day < 10; day++, learner.wait()) learner.doDay(fluent);
        expect(neverKnown(learner.study)).toEqual({ positions: [], words: [], wait: null });
        expect(learner.knownWords).toEqual(
          expect.arrayContaining(words.filter((word) => !rules.removed.includes(word))),
        );
      },
    ),
    { seed: 21, numRuns: 16, examples: [[eightLives, 'essentials']] },
  );
});
