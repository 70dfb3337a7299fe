/** The fixtures are backups that released builds wrote in a real browser. Never edit them. */

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { sumBy } from '../../src/collections';
import { attemptOf } from '../../src/course';
import { parseCardId } from '../../src/games/hangman/course/card-ids';
import { presentCardId } from '../../src/games/hangman/course/respelled';
import { courseNodeAt } from '../../src/games/hangman/play/review';
import { judge } from '../../src/games/hangman/solver/verdict';
import { parseBackup } from '../../src/storage/backup/backup-format';
import { JOB, openNewDevice } from './app';

async function restored(...names: string[]) {
  const app = await openNewDevice();
  const backups = names.map((name) =>
    parseBackup(readFileSync(`test/fixtures/format-1/${name}.json`, 'utf8')),
  );
  for (const backup of backups) await app.mergeBackup(backup);
  await app.reloadStored();
  const backup = backups.at(-1)!;
  expect(await app.readBackup()).toEqual(backup);
  const open = async (name: string) => {
    const deck = `hangman/${backup.lists.find((list) => list.name === name)!.id}`;
    await app.loadStates(deck);
    const study = app.studyOf(await app.loadCourse(app.requestFor(deck), JOB));
    return { deck, study, log: backup.log.filter((entry) => entry.deck === deck) };
  };
  return { app, open };
}

const isLetter = (id: string) => id.startsWith('letter:');

describe('a list that was stored while final forms had keys of their own', () => {
  it.each([
    ['Greek', 13, 17],
    ['Hebrew', 8, 11],
  ])(
    'keeps each %s letter card whose letter is still a best one: %i of %i',
    async (name, kept, all) => {
      const { study, log } = await (await restored('final-forms')).open(name);
      const { course, states } = study;
      const asked = [...new Set(log.map(({ card }) => card).filter(isLetter))].map(presentCardId);
      const gone = asked.filter((id) => !course.cards.some((card) => card.id === id));
      expect([asked.length - gone.length, asked.length]).toEqual([kept, all]);
      expect(asked.filter((id) => !states.has(id))).toEqual([]);
      for (const {
        position,
        answers: [letter],
      } of gone.map(parseCardId)) {
        const node = courseNodeAt(course, position);
        if (node?.letter)
          expect(judge({ position, words: node.words, lives: 6, letter }).kind).not.toBe('best');
      }
    },
  );

  it('keeps every card that the next release asked too', async () => {
    const { study, log } = await (await restored('final-forms', 'final-forms-since')).open('Greek');
    const since = log.slice(log.findLastIndex(({ card }) => card.startsWith('finish:')) + 1);
    expect(since.length).toBeGreaterThan(5);
    expect(study.course.cards.map(({ id }) => id)).toEqual(
      expect.arrayContaining(since.map(({ card }) => card)),
    );
  });

  it('counts old and new answers on one card, and can undo either', async () => {
    const { app, open } = await restored('final-forms');
    const { deck, log } = await open('Greek');
    const old = log.find(({ card }) => /^letter:.*ς/.test(card))!;
    const card = old.card.replace('ς', 'σ');
    await app.save({ type: 'entry', draft: { ...old, ...app.stamp(), card } });
    expect(await app.loadCardAnswers(deck, card)).toHaveLength(2);
    await app.save({ type: 'entry', draft: { ...app.stamp(), kind: 'undo', undoes: old.id } });
    expect(await app.loadCardAnswers(deck, card)).toHaveLength(1);
    const answers = sumBy(await app.loadDayTotals(deck), ({ cards }) =>
      sumBy(cards.values(), (tally) => tally.answers),
    );
    expect(answers).toBe(log.length);
  });

  it.each([
    ['Pointed', 'ספר'],
    ['Arabic', 'كتاب'],
  ])('has no key for a vowel point in the %s list, whose answers stay', async (name, word) => {
    const { study, log } = await (await restored('final-forms')).open(name);
    expect(study.course.alphabet.join('')).not.toMatch(/\p{M}/u);
    expect(study.course.list.words).toContain(word);
    expect(study.states.size).toBe(new Set(log.map(({ card }) => presentCardId(card))).size);
  });
});

describe('a released history with every Classic card right', () => {
  async function countsAfter(card?: string, attempt = {}) {
    const { app } = await restored('classic-learned');
    const first = (await app.readLog()).find((entry) => entry.card === card);
    if (first) await app.save({ type: 'entry', draft: { ...first, ...app.stamp(), ...attempt } });
    const { positions, words } = app.counts.value;
    return [positions.known, positions.total, words.known, words.total];
  }

  it('knows 45 of 45 positions and 133 of 137 words', async () => {
    expect(await countsAfter()).toEqual([45, 45, 133, 137]);
  });

  it('loses one position to a slip at the first guess', async () => {
    expect(await countsAfter('letter:____/=a', attemptOf('costly', ['w']))).toEqual([
      44, 45, 133, 137,
    ]);
  });

  it('loses one word to a forgotten one, logged as that release did', async () => {
    expect(await countsAfter('words:_o_o=soko,tomo', attemptOf('hinted', [], 'soko'))).toEqual([
      45, 45, 132, 137,
    ]);
  });
});
