import { describe, expect, it } from 'vitest';
import { answerTyped } from '../../../src/games/hangman/rules/typed-answer';
import { spelledAs, unfolded } from '../../../src/words/spelling/accents';
import { shownAs } from '../../../src/words/gloss';
import { packList, unpackList } from '../../../src/words/link';
import { previewList } from '../../../src/words/preview';
import { listRows } from '../../../src/words/rows';
import { answerOn, FIRST_DAY } from '../../training/learner';
import { JOB, openNewDevice, openPage } from '../app';

const DECK = 'hangman/mine';
const ANIMALS = 'bat cat cow dog fox hen owl pig ant bee elk ape eel yak ram'.split(' ').sort();

async function withList(words = ANIMALS, rest = {}) {
  const app = await openNewDevice();
  await app.saveList(DECK, { id: 'mine', name: 'Mine', words, deleted: false, ...rest });
  await app.chooseDeck(DECK);
  await app.settle();
  return app;
}

const plan = (app, { plainLetters = false, ...list }, { adding = false } = {}) =>
  app.planEdit(
    {
      id: 'mine',
      deck: DECK,
      choices: { name: 'Mine', plainLetters },
      rows: { cleared: !adding, removed: [], added: listRows(list) },
    },
    () => {},
    app.loadCourse,
    JOB,
  );

describe('an edit', () => {
  it('names the words that it removes, and asks only then', async () => {
    const app = await withList();
    const fewer = await plan(app, { words: ANIMALS.slice(2) });
    const more = await plan(app, { words: [...ANIMALS, 'rat'] });
    expect([fewer.removed, app.needsConsent(fewer), app.needsConsent(more)]).toEqual([
      ['ant', 'ape'],
      true,
      false,
    ]);
  });

  it('adds words without touching those that are there, and remembers folded accents', async () => {
    const app = await withList(['cafe', 'the'], { glosses: { cafe: 'coffee' } });
    const more = { words: ['cafe', 'eau'], glosses: { cafe: 'bar' }, plainLetters: true };
    expect(await plan(app, more, { adding: true })).toMatchObject({
      removed: [],
      list: { words: ['cafe', 'eau', 'the'], glosses: { cafe: 'bar; coffee' }, plainLetters: true },
    });
  });

  it('folds accents for guessing only, also through a link, until that is turned off', async () => {
    const { reading } = await previewList('el año – year\nel pingüino – penguin', {
      foldAccents: true,
    });
    const { words, ...rest } = unfolded(reading);
    const app = await withList(words, { ...rest, plainLetters: true });
    const stored = await app.loadUserList('mine');
    const { list } = app.study.value.course;
    expect([stored.words, list.words]).toEqual([
      ['año', 'pingüino'],
      ['ano', 'pinguino'],
    ]);
    expect([shownAs(list, 'ano'), spelledAs(list, 'ano pinguino')]).toEqual([
      { form: 'el año', meaning: 'year' },
      'año pingüino',
    ]);
    expect(
      ['El Pingüino', 'pingüino', 'el año el pingüino', 'el mar'].map((text) =>
        answerTyped(list, text),
      ),
    ).toEqual(['pinguino', 'pinguino', 'ano pinguino', 'el mar']);
    expect(await unpackList(await packList(app.sharedFrom(stored, DECK)))).toMatchObject({
      words,
      plainLetters: true,
    });

    await app.saveList(DECK, { ...stored, plainLetters: false });
    await app.settle();
    expect(app.study.value.course.list.words).toEqual(words);
  });

  it('shows in the course once a merge has joined it to another', async () => {
    const app = await withList(['sol']);
    const backup = await app.readBackup();
    await app.mergeBackup({
      ...backup,
      lists: [{ ...backup.lists[0], words: ['luna'], changedAt: 1 }],
    });
    await app.reloadStored();
    await app.settle();
    expect(app.study.value.course.list.words).toEqual(['luna', 'sol']);
  });

  it('says beforehand exactly how many cards will be new, and changes nothing', async () => {
    const app = await withList();
    const before = app.study.value!.course.cards.map(({ id }) => id);
    for (const id of before)
      await app.save({ type: 'entry', draft: answerOn(FIRST_DAY, id, 'good', { deck: DECK }) });
    const planned = await plan(app, { words: [...ANIMALS, 'rat', 'fish'] });
    expect((await openPage()).study.value!.course.cards).toHaveLength(before.length);

    await app.saveList(DECK, planned.list);
    await app.settle();
    const after = app.study.value!.course.cards.map(({ id }) => id);
    const kept = after.filter((id) => before.includes(id)).length;
    expect(planned.cards).toEqual({
      kept,
      added: after.length - kept,
      dropped: before.length - kept,
    });
    expect([kept < before.length, app.needsConsent(planned)]).toEqual([true, true]);
  });

  it('ends its draft in the write that saves the list', async () => {
    const app = await openNewDevice();
    const draft = await app.openDraft('list');
    draft.keep({ id: 'mine' });
    const { list } = await plan(app, { words: ANIMALS });
    await app.save({ type: 'list', list: { ...list, changedAt: 1 } }, draft.finish());
    const later = await openPage();
    expect((await later.openDraft('list')).content.value).toBeNull();
    expect(await later.loadUserLists()).toHaveLength(1);
  });

  it("keeps a picked file's bytes, and explains a handle that has gone stale", async () => {
    const { bytesOf, keepFile } = await import('../../../src/app/lists/read');
    const file = new File(['cat'], 'pets.txt');
    const kept = structuredClone(await keepFile(file));
    file.arrayBuffer = () => Promise.reject(new DOMException('raw', 'NotFoundError'));
    expect(await bytesOf(kept)).toEqual(new TextEncoder().encode('cat'));
    await expect(bytesOf(file)).rejects.toThrow('pets.txt has been moved or changed');
  });
});

describe('a list that is handed out', () => {
  it('is no newer for having been passed on', async () => {
    const app = await openNewDevice();
    await app.saveShared(DECK, {
      id: 'mine',
      name: 'Mine',
      words: ANIMALS,
      glosses: {},
      edition: 1,
    });
    const copy = await app.loadUserList('mine');
    const passedOn = app.sharedFrom(copy, DECK);
    expect([passedOn.edition, app.ageOfLink(passedOn, { changedAt: 2 })]).toEqual([1, 'older']);
    expect(app.ageOfLink({ edition: 2 }, copy)).toBe('newer');
    const edited = { ...copy, edited: true };
    expect(app.sharedFrom(edited, DECK).edition).toBe(copy.changedAt);
    expect([1, 2].map((edition) => app.ageOfLink({ edition }, edited))).toEqual(['older', 'other']);
  });

  it('brings its house rules', async () => {
    const rules = { lives: 3, added: ['rat'], removed: ['bat'] };
    const teacher = await withList();
    await teacher.setRules(DECK, rules);
    const link = await packList(teacher.sharedFrom(await teacher.loadUserList('mine'), DECK));
    const pupil = await openNewDevice();
    await pupil.saveShared(DECK, await unpackList(link));
    expect(pupil.requestFor(DECK).rules).toEqual(rules);
  });
});
