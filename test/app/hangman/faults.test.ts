import { describe, expect, it } from 'vitest';
import { range } from '../../../src/collections';
import { cardIn, slipOf } from '../../../src/course';
import { positionOf, resultOf, withGuess } from '../../../src/games/hangman/play/game';
import { courseNodeAt } from '../../../src/games/hangman/play/review';
import { nextResort } from '../../../src/games/hangman/rules/can-stand';
import { lastResortOf } from '../../../src/games/hangman/rules/word-list';
import { seededRandom } from '../../../src/random';
import { EMPTY_BACKUP } from '../../../src/storage/backup/backup';
import { chooseSecret } from '../../../src/training/secrets/daily-game';
import { describeSlip } from '../../../src/wording/slips';
import { answerOn } from '../../training/learner';
import { JOB, openNewDevice, playRound, restoreBackup, setClock } from '../app';

async function paperGame(app, word: string, letters: string) {
  const { course } = app.study.value;
  const game = { id: app.randomId(), opponent: 'paper', word, lives: 6, guesses: [...letters] };
  await app.keepGame(course, app.entryOf(course, game));
  await app.judgeGames(course);
  return (await app.readLog()).filter((entry) => entry.game === game.id);
}

function firstSteps(app, count = 2) {
  app.startRound();
  const { steps, at } = app.showing.value.round;
  app.leaveRound();
  return steps.slice(at, at + count).map(({ kind, id }) => `${kind} ${id}`);
}

describe('a word that cost a game comes first, with its lesson', () => {
  it.each([
    ['before it has been asked', async () => {}],
    ['with "I know my words"', (app) => app.changeSetting('knowWords', true)],
    ['in a round that is half done', (app) => (app.startRound(), playRound(app, 2))],
  ])('%s', async (_, prepare) => {
    const app = await openNewDevice();
    await prepare(app);
    await app.settle();
    await paperGame(app, 'utala', 'nasmkpw');

    expect(firstSteps(app)).toEqual(['word utala', 'card forgot:utala']);
    expect(app.study.value.words.get('utala').known).toBe(false);
  });

  it('on a later day too, and then without the lesson until it is mended', async () => {
    setClock('2027-03-01T12:00');
    const app = await openNewDevice();
    await paperGame(app, 'utala', 'nasmkpw');
    const firsts = [];
    for (const day of [3, 4, 5, 6]) {
      setClock(`2027-03-0${day}T12:00`);
      app.startRound();
      const { steps } = app.showing.value.round;
      firsts.push(steps.filter(({ id }) => id.endsWith('utala') && !id.startsWith('words')).length);
      await playRound(app);
    }
    expect(firsts).toEqual([2, 1, 1, 0]);
  });

  it('in a list with no meanings, by the position that only it fits', async () => {
    const app = await openNewDevice();
    await app.saveList('hangman/a', { id: 'a', name: 'A', words: ['cat', 'dog'], deleted: false });
    await app.chooseDeck('hangman/a');
    await app.settle();
    await paperGame(app, 'cat', 'adogct');

    expect(firstSteps(app)).toEqual(['word cat', 'card forgot:_a_/=cat']);
  });
});

describe("the last resort, past the course's cards", () => {
  it('is no fault while several words fit, and a game that it loses brings the word', async () => {
    expect(await paperGame(await openNewDevice(), 'jelo', 'aelokmpts')).toMatchObject([
      { card: 'forgot:jelo', outcome: 'forgotten' },
    ]);
  });

  it('is no fault on any word, and costs nothing where it wins', async () => {
    const app = await openNewDevice();
    const { course } = app.study.value;
    const { order, shape } = lastResortOf(course);
    for (const word of course.list.words) {
      let game = { id: word, opponent: 'paper', word, lives: 6, guesses: [] };
      while (!resultOf(game)) {
        const position = positionOf(game);
        game = withGuess(
          game,
          courseNodeAt(course, position)?.letter ?? nextResort(order, position, shape),
        );
      }
      const faults = await app.findFaults(course, app.entryOf(course, game), () => false, JOB);
      expect(faults.map(({ card }) => card)).toEqual(
        resultOf(game) === 'won' ? [] : [`forgot:${word}`],
      );
    }
  });
});

it("names the course's letter for a fault at a position that has yet to be taught", async () => {
  const app = await openNewDevice();
  const [fault] = await paperGame(app, 'pipi', 'aeoilkp');
  const card = cardIn(app.study.value.course, fault.card);

  expect([fault.card, fault.target]).toEqual(['rescue:_i_i/aelo', 'p']);
  // A release logged the solver's own choice.
  expect(describeSlip(card, slipOf({ ...fault, target: 'n' }), {})).toBe(
    'You gave k instead of p.',
  );
});

it('leaves for tomorrow a card that was left for tomorrow, whatever a game shows', async () => {
  const app = await openNewDevice();
  const { course } = app.study.value;
  const card = course.cards.find(({ asks }) => asks?.includes('mu'));
  const answers = course.cards.map(({ id, asks }) =>
    id === card.id
      ? answerOn(app.today.value, id, 'again', { named: [], target: 'mu', shelved: true })
      : answerOn(app.today.value, id, 'good', { named: asks }),
  );
  await restoreBackup(app, {
    ...EMPTY_BACKUP,
    log: answers.map((each, order) => ({ ...each, order })),
  });

  const secrets = range(20).map((seed) =>
    chooseSecret(app.study.value, new Map(), seededRandom(seed)),
  );
  expect(secrets.filter((word) => card.asks.includes(word))).toEqual([]);
  expect(await paperGame(app, 'mu', 'iukptjm')).toMatchObject([{ card: card.id }]);
  expect(app.plan.value.left).toEqual([]);
});

it('in No words, forgets no word, and brings back the row that a game has left', async () => {
  const app = await openNewDevice();
  await app.chooseCourse(app.deckId.value, 'no-words');
  await app.settle();
  app.startRound();
  await playRound(app);

  const faults = await paperGame(app, 'la', 'uonikj');
  expect(faults.filter(({ mode }) => mode !== 'play')).toMatchObject([
    { card: 'row:vowels=aieou', target: 'a' },
  ]);
  expect([firstSteps(app, 1), app.study.value.words.size]).toEqual([['card row:vowels=aieou'], 0]);
});
