import { expect } from 'vitest';
import { range } from '../../../src/collections';
import { shuffled } from '../../../src/random';
import { EMPTY_BACKUP } from '../../../src/storage/backup/backup';
import { newsIn } from '../../../src/storage/backup/merge';
import { asReadToday } from '../../../src/storage/history/as-read';
import { membersOf } from '../../../src/storage/setting-kinds';
import { replay } from '../../../src/training/history/replay';
import { compareEntries, standingAnswers, standingResets } from '../../../src/training/log';
import { listRows } from '../../../src/words/rows';
import { nameRow, rowsIn } from './actions';
import { OWN, type Deeds, type World } from './world';

/** How the device's data differs from what these deeds should have left. */
export async function faultsAgainst({ app }: World, deeds: Deeds) {
  const { given, takenBack, typed, removed, deleted } = deeds;
  const log = await app.readLog();
  const rows = (await rowsIn(app)).map(nameRow);
  const standing = standingAnswers(log);
  const counting = standing.flatMap(({ id, game }) => (game ? [] : id));
  const isSetAside = (answer) =>
    standingResets(log).some(
      (reset) => reset.deck === answer?.deck && compareEntries(answer, reset) < 0,
    );
  const faults = {
    'lost row': typed.filter((row) => ![...rows, ...removed, ...deleted].includes(row)),
    'doubled or made-up row': rows.filter(
      (row, index) => !typed.includes(row) || rows.indexOf(row) < index,
    ),
    // A list that outlives its deletion is as the other device has it.
    'removed row': deleted.length > 0 ? [] : rows.filter((row) => removed.includes(row)),
    'lost answer': given.filter(
      (id) =>
        ![...counting, ...takenBack].includes(id) &&
        !isSetAside(log.find((entry) => entry.id === id)),
    ),
    'doubled or undone answer': counting.filter(
      (id) => !given.includes(id) || takenBack.includes(id),
    ),
    'second version of a game': counting.filter(
      (id) => counting.filter((other) => other.split('.')[0] === id.split('.')[0]).length > 1,
    ),
    'fault of a removed game': standing.flatMap(({ id, game }) =>
      takenBack.includes(game) ? id : [],
    ),
  };
  return Object.entries(faults).flatMap(([kind, items]) => items.map((item) => `${kind}: ${item}`));
}

export async function expectCachesToEqualReplay({ app }: World) {
  const deck = app.deckId.value;
  const answers = standingAnswers((await app.readLog()).map(asReadToday));
  const { cards, days } = replay(answers.filter((answer) => answer.deck === deck));
  expect(app.statesOf(deck)).toEqual(new Map(cards.map((state) => [state.card, state])));
  expect(await app.loadDayTotals(deck)).toEqual(days.sort((a, b) => a.day - b.day));
}

function merged(held, incoming) {
  const { log, settings, lists } = newsIn(incoming, held);
  const byId = (...items) => [...new Map(items.map((item) => [item.id, item])).values()];
  return {
    ...held,
    log: byId(...held.log, ...log),
    settings: { ...held.settings, ...Object.fromEntries(settings) },
    lists: byId(...held.lists, ...lists),
  };
}

/** The latest backup, and others of either device that each have another version of the list. */
export function expectMergesToAgree({ backups, random }: World) {
  const byVersion = new Map(backups.map((each) => [each.backup.lists[0]?.changedAt, each]));
  const some = [backups.at(-1), ...shuffled([...byVersion.values()], random).slice(0, 4)];
  // Deleting a list erases its settings on the spot, so one that comes back has those that are left.
  const wasDeleted = some.some(({ deeds }) => deeds.deleted.length > 0);
  const [first, ...others] = range(4).map(() => {
    const { log, settings, lists } = shuffled(some, random)
      .map(({ backup }) => backup)
      .reduce(merged, EMPTY_BACKUP);
    const values = Object.entries(settings)
      .filter(([key]) => !wasDeleted || !key.includes(OWN))
      .map(([key, { value }]) => [
        key,
        membersOf(key, value).length > 0 ? membersOf(key, value).sort() : value,
      ]);
    return {
      answers: standingAnswers(log).map(({ id }) => id),
      settings: Object.fromEntries(values),
      lists: Object.fromEntries(
        lists.map((list) => [list.id, [list.deleted, listRows(list).map(nameRow).sort()]]),
      ),
    };
  });
  for (const other of others) expect(other, 'merged in another order').toEqual(first);
}
