import { expect } from 'vitest';
import { attemptOf, cardIn } from '../../../src/course';
import { resultOf, withGuess } from '../../../src/games/hangman/play/game';
import { STANDARD_RULES } from '../../../src/games/hangman/rules/house-rules';
import { pick } from '../../../src/random';
import { keyOfRow, listRows, typedRow } from '../../../src/words/rows';
import { JOB, restoreBackup } from '../app';
import { OWN, SHIPPED, WORDLE, type World } from './world';

const FORMS = ['der See', 'die See', 'das Schloss', 'sol', 'luna', 'pan'];
const SERIES = ['daily', 'rehearsal', 'final'];

export const nameRow = ({ form, meaning }) => `${form} – ${meaning}`;

export async function rowsIn(app) {
  return listRows((await app.loadUserList('mine')) ?? { words: [] });
}

async function answerCards(world: World) {
  const { app, random } = world;
  if (!(random() < 0.25 ? app.startSheet() : app.startRound())) return;
  for (let steps = 0; steps < 4; steps++) {
    const shown = app.showing.value;
    const step = shown.round.steps[shown.round.at];
    if (!step) break;
    if (step.kind === 'card') {
      const { asks } = cardIn(app.study.value.course, step.id);
      const isRight = random() < 0.7;
      app.answer(shown, {
        ...attemptOf(isRight ? 'right' : 'costly', ['a'], isRight ? null : asks?.[0]),
        ...(asks && { named: isRight ? asks : [] }),
      });
      const { entries } = app.answered.value.at(-1);
      world.did({ given: entries });
      if (random() < 0.2) {
        await app.undo();
        world.did({ takenBack: entries });
        continue;
      }
    }
    await app.moveOn(shown);
  }
  app.leaveRound();
}

/** Some guesses in a game of a series, which may end it. */
async function playSeries(world: World) {
  const { app, random } = world;
  const { course } = app.study.value;
  const name = pick(SERIES, random);
  const slot = await (name === 'daily'
    ? app.openDailyGame(course, app.randomId())
    : app.openSeries(course, name));
  if (!slot.game.value && name === 'rehearsal') app.beginRehearsal(course, slot);
  if (!slot.game.value && name === 'final') app.beginFinal(course, slot);
  let game = slot.game.value?.games.find((each) => !resultOf(each));
  for (let left = pick([1, 30], random); game && !resultOf(game) && left > 0; left--) {
    const open = [...course.alphabet, ...game.word].filter((each) => !game.guesses.includes(each));
    game = withGuess(game, pick(open, random));
    app.moveInSeries(course, slot, game);
  }
  if (game && resultOf(game)) world.did({ given: [game.id] });
}

async function removeGame(world: World) {
  const { app, random } = world;
  const game = pick(await app.loadGames(pick([app.deckId.value, WORDLE], random)), random);
  if (!game) return;
  await app.removeGame(game.id);
  world.did({ takenBack: [game.id] });
}

/** A Wordle from elsewhere, or half of the time a correction of one. */
async function enterWordle(world: World) {
  const { app, random } = world;
  const old = random() < 0.5 ? undefined : pick(await app.loadGames(WORDLE), random);
  const game = { guesses: ['crane'], answer: 'crane', hard: false, date: '2027-03-01' };
  const id = await app.keepEntered({ deck: WORDLE, id: 'second' }, game, old?.id);
  world.did({ given: [id], takenBack: old ? [old.id] : [] });
}

/** Updates Wordle's lists, goes back to the shipped ones, or deletes the update. */
async function changeWordleLists({ app, random }: World) {
  const list = {
    id: 'newer',
    name: 'Newer',
    words: ['crane', 'slate'],
    guesses: [],
    deleted: false,
  };
  const changes = [
    () => app.saveList(WORDLE, list),
    () => app.changeSetting(`lists:${WORDLE}`, null),
    () => app.deleteList(WORDLE, list),
  ];
  await pick(changes, random)();
}

/** Adds a row, and half of the time removes one. Each meaning holds the letters of the earlier ones. */
async function editList(world: World) {
  const { app, random } = world;
  const rows = await rowsIn(app);
  const removed = rows.length > 0 && random() < 0.5 ? [pick(rows, random)] : [];
  const added = [typedRow(pick(FORMS, random), world.fresh())];
  const edit = {
    id: 'mine',
    deck: OWN,
    choices: { name: 'Mine' },
    rows: { added, removed: removed.map(keyOfRow) },
  };
  const { list } = await app.planEdit(edit, () => {}, app.loadCourse, JOB);
  await app.saveList(OWN, list);
  world.did({ typed: added.map(nameRow), removed: removed.map(nameRow) });
}

async function deleteList(world: World) {
  const { app } = world;
  const [list, rows] = [await app.loadUserList('mine'), await rowsIn(app)];
  if (!list) return;
  await app.deleteList(OWN, list);
  world.did({ deleted: rows.map(nameRow) });
}

export async function expectNothingInProgress({ app }: World) {
  const { course } = app.study.value;
  const slots = await Promise.all(SERIES.map((name) => app.openSeries(course, name)));
  const held = [
    ...slots.map(({ game }) => game.value),
    ...['scheduled', 'practice'].map(app.resumable),
  ];
  expect(held.filter(Boolean), 'in progress after a Reset').toEqual([]);
}

async function changeCourse({ app, random }: World) {
  const deck = (await app.loadUserList('mine')) ? pick([SHIPPED, OWN], random) : SHIPPED;
  const courses = deck === OWN ? ['words-only', 'optimal'] : app.coursesOf(deck);
  await app.chooseCourse(deck, pick(courses, random));
  await app.chooseDeck(deck);
}

async function changeRules({ app, random }: World) {
  const rules = { lives: pick([4, 5], random), added: [pick(['ali', 'su'], random)], removed: [] };
  await app.setRules(app.deckId.value, pick([rules, STANDARD_RULES], random));
}

/** Any backup, however old, and of either device. */
async function merge(world: World) {
  const { backups, random } = world;
  const { backup, deeds } = pick(random() < 0.5 ? backups : backups.slice(-8), random);
  await restoreBackup(world.app, backup);
  world.did(deeds);
  // A merge that deletes the open list leaves its user at the chooser.
  if (world.app.deckId.value === OWN && !(await world.app.loadUserList('mine')))
    await world.app.chooseDeck(SHIPPED);
}

async function moveClock(world: World) {
  world.device.clockError = pick([0, 0, -3, 400], world.random) * 86_400_000;
  world.wait(pick([10, 16 * 60, 3 * 24 * 60], world.random));
}

/** Each with its weight. */
export const ACTIONS: Record<string, [number, (world: World) => Promise<unknown>]> = {
  answerCards: [3, answerCards],
  playSeries: [3, playSeries],
  removeGame: [2, removeGame],
  enterWordle: [3, enterWordle],
  changeWordleLists: [1, changeWordleLists],
  editList: [5, editList],
  deleteList: [2, deleteList],
  reset: [1, ({ app }) => app.resetDeck(app.deckId.value)],
  undoReset: [1, ({ app }) => app.undoReset(app.deckId.value)],
  changeCourse: [1, changeCourse],
  changeRules: [1, changeRules],
  merge: [3, merge],
  moveClock: [1, moveClock],
};
