import { expect, it, vi } from 'vitest';
import { range } from '../../../src/collections';
import { positionOf, resultOf, withGuess } from '../../../src/games/hangman/play/game';
import { cheat, opponentOf, turnOf } from '../../../src/games/hangman/play/opponent';
import { nextResort } from '../../../src/games/hangman/rules/can-stand';
import { fittingWords, positionKey } from '../../../src/games/hangman/rules/position';
import { lastResortOf } from '../../../src/games/hangman/rules/word-list';
import { pick, seededRandom, type Random } from '../../../src/random';
import { EMPTY_BACKUP } from '../../../src/storage/backup/backup';
import { chooseSecret } from '../../../src/training/secrets/daily-game';
import { answerOn } from '../../training/learner';
import { JOB, openNewDevice, playRound, setClock } from '../app';

/** Plays today's game with only the letters, the words and the rows that have been taught. */
async function playDaily(app, round: string, random: Random) {
  const { course, states, words } = app.study.value;
  const slot = await app.openDailyGame(course, round);
  let [game] = slot.game.value.games;
  while (!resultOf(game)) {
    const position = positionOf(game);
    const card = course.cards.find(
      ({ id, isPosition }) =>
        isPosition && id.startsWith(`letter:${positionKey(position)}=`) && states.has(id),
    );
    const word = pick(fittingWords([...words.keys()], position), random);
    const { order, shape } = lastResortOf(course);
    const own = word
      ? pick(
          [...word].filter((each) => !game.guesses.includes(each)),
          random,
        )
      : course.lastResort.every((id) => states.has(id)) && nextResort(order, position, shape);
    const letter = card?.answer ?? own;
    game = withGuess(
      game,
      letter,
      opponentOf(game).cheats ? cheat(turnOf(game, letter, course.list), random) : game.word,
    );
    app.moveInSeries(course, slot, game);
  }
  await app.flush();
  return game;
}

it.each(['classic', 'one-order', 'no-words'])(
  'a fortnight of %s ends each round with a game that is won, on a new word',
  async (id) => {
    setClock('2027-03-01T12:00');
    const app = await openNewDevice();
    await app.chooseCourse(app.deckId.value, id);
    await app.settle();
    const random = seededRandom(29);
    vi.spyOn(Math, 'random').mockImplementation(random);
    const games = [];
    for (const day of range(14)) {
      setClock(`2027-03-${String(day + 1).padStart(2, '0')}T12:00`);
      expect(app.startRound()).toBe(true);
      const { round } = app.showing.value;
      expect(round.steps.at(-1).kind).toBe('game');
      await playRound(app);
      games.push(await playDaily(app, round.id, random));
    }
    expect(games.map(resultOf)).toEqual(games.map(() => 'won'));
    expect(new Set(games.map(({ word }) => word)).size).toBe(14);
    const cheats = games.map((game) => Number(opponentOf(game).cheats)).join('');
    expect([cheats.slice(0, 2), cheats.slice(10)]).toEqual([
      '00',
      expect.stringMatching(/^(01){2}$|^(10){2}$/),
    ]);
  },
);

it('a miss when only one word fits costs that word and nothing else, and it is the next secret', async () => {
  const app = await openNewDevice();
  const { course } = app.study.value;
  const log = course.cards.map(({ id, asks }, order) => ({
    ...answerOn(app.today.value - 1, id, 'good', { named: asks }),
    order,
  }));
  await app.mergeBackup({ ...EMPTY_BACKUP, log });
  await app.reloadStored();
  await app.keepGame(
    course,
    app.entryOf(course, {
      id: 'g',
      opponent: 'paper',
      word: 'moku',
      lives: 6,
      guesses: [...'aeokijwt'],
    }),
  );
  await app.judgeGames(course);
  expect(app.counts.value).toMatchObject({ positions: { known: 45 }, words: { known: 136 } });
  expect(app.plan.value.due.filter(({ asks }) => asks).map(({ asks }) => asks)).toEqual([
    expect.arrayContaining(['moku']),
  ]);
  const tomorrow = { ...app.study.value, today: app.today.value + 1 };
  expect(chooseSecret(tomorrow, new Map([['moku', app.today.value]]), seededRandom(1))).toBe(
    'moku',
  );
});

it('a new list with meanings begins with Words only, and one that is here keeps its course', async () => {
  const app = await openNewDevice();
  const list = {
    name: 'Es',
    words: ['mar', 'sol'],
    glosses: { mar: 'sea', sol: 'sun' },
    deleted: false,
  };
  await app.mergeBackup({ ...EMPTY_BACKUP, lists: [{ ...list, id: 'old', changedAt: 1 }] });
  const courses = [];
  for (const id of ['new', 'old']) {
    await app.saveList(`hangman/${id}`, { ...list, id });
    courses.push(await app.loadCourse(app.requestFor(`hangman/${id}`), JOB));
  }
  expect(courses.map(({ id }) => id)).toEqual(['words-only', 'optimal']);
  expect(courses[0].cards.map(({ id }) => id)).toEqual(['meaning:mar', 'meaning:sol']);
});
