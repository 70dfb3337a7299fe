import { describe, expect, it } from 'vitest';
import { cardIn } from '../../src/course';
import { startWordCard } from '../../src/games/hangman/course/word-card';
import { parseBackup } from '../../src/storage/backup/backup-format';
import { rescuesOf } from '../../src/training/schedule/study';
import { shownAs } from '../../src/words/gloss';
import { shippedList } from '../shipped';
import { dumpOf, fixture, loadDump } from '../storage/database';
import { openNewDevice, setClock } from './app';

/** A released build wrote these fixtures in a real browser, with every task left half-way. Never edit them. */
const backup = parseBackup(fixture('in-progress-backup'));
const DECK = 'hangman/toki-pona';

async function openWith(source: string) {
  setClock(new Date(backup.log.at(-1).time + 60_000).toISOString());
  const app = await openNewDevice(async () => {
    if (source === 'database') await loadDump(dumpOf('in-progress-database'));
  });
  if (source === 'backup') await app.mergeBackup(backup);
  await app.reloadStored();
  return app;
}

it.each(['database', 'backup'])(
  'a released %s has its list, its games and its rescue card',
  async (source) => {
    const app = await openWith(source);
    expect(await app.readBackup()).toEqual(backup);
    expect(shownAs(await app.loadList(`hangman/${backup.lists[0].id}`), 'año')).toEqual({
      form: 'el año',
      meaning: 'year',
    });
    const games = await Promise.all(
      [DECK, 'wordle/classic', 'kilordle/classic'].map(app.loadGames),
    );
    expect(games.map((kept) => kept.map(({ card }) => card).sort())).toEqual([
      ['game:challenge', 'game:final', 'game:paper'],
      ['game:elsewhere'],
      ['game:honest'],
    ]);
    expect(rescuesOf(app.study.value).map(({ id }) => id)).toEqual(['rescue:_a__/jkmw']);
    expect(app.counts.value.positions.known).toBe(4);
  },
);

describe('a released database goes on with', () => {
  it('its round', async () => {
    const app = await openWith('database');
    app.startRound();
    const { steps, at, progress } = app.showing.value.round;
    const card = cardIn(app.study.value.course, steps[at].id);
    expect(startWordCard(card.prompt.node, shippedList(), progress[card.id]).found).toEqual(['li']);
  });

  it('its game and its final', async () => {
    const app = await openWith('database');
    const { course } = app.study.value;
    expect((await app.openGames(course)).game.value).toMatchObject({
      word: 'mije',
      guesses: ['a'],
    });
    expect((await app.openSeries(course, 'final')).game.value).toMatchObject({
      at: 1,
      games: { 1: { guesses: ['i'] } },
    });
  });

  it.each([
    ['reversed', DECK, { markings: [{ letter: 'a' }] }],
    ['game', 'wordle/classic', { guesses: ['fjord'] }],
    ['game', 'kilordle/classic', { guesses: ['fjord', 'nymph'] }],
  ])('the slot %s of %s', async (name, deck, game) => {
    const slot = await (
      await openWith('database')
    ).openSlot({ deck }, name, { isPlayable: () => true });
    expect(slot.game.value).toMatchObject(game);
  });

  it.each([
    [`paper:${DECK}`, { word: 'suli', guesses: ['a', 'e'] }],
    ['challenge:lhKX1pUIG-T0MkOi7F71zzDPMfriQlslcA', ['a']],
    ['puzzle:2026-12-29', { game: { word: 'jaki' } }],
    ['grid:wordle/classic', { words: { 0: 'crane' } }],
  ])('the draft %s', async (name, content) => {
    expect((await (await openWith('database')).openDraft(name)).content.value).toMatchObject(
      content,
    );
  });
});
