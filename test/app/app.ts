import 'fake-indexeddb/auto';
import { readdirSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, expect, vi } from 'vitest';
import { attemptOf, cardIn } from '../../src/course';
import { shippedText } from '../shipped';

// A worker's functions are called directly.
vi.mock('comlink', () => ({
  proxy: (value) => value,
  expose: (api) => (globalThis.exposed = api),
}));
vi.mock('../../src/workers/hangman', async () => {
  await import('../../src/workers/hangman.worker');
  const api = globalThis.exposed;
  return { callHangmanWorker: async (call) => call(api) };
});

vi.mock('../../src/workers/backup', async () => {
  await import('../../src/workers/backup.worker');
  const api = globalThis.exposed;
  return { callBackupWorker: async (call) => call(api) };
});

vi.mock('../../src/workers/wordle', async () => {
  await import('../../src/workers/wordle.worker');
  const api = globalThis.exposed;
  return { callWordleWorker: async (call) => call(api) };
});

export const JOB = { signal: new AbortController().signal, report: () => {} };

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

export function memoryStorage() {
  const items = {};
  return Object.defineProperties(items, {
    setItem: { value: (key, text) => (items[key] = text) },
    getItem: { value: (key) => items[key] },
    removeItem: { value: (key) => delete items[key] },
  });
}

/** The app's own modules, loaded afresh as a new page would load them, with no browser. */
export async function openPage(channel?: unknown) {
  vi.resetModules();
  vi.stubGlobal('BroadcastChannel', channel);
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('fetch', async (url) => new Response(shippedText(url.replace('data/', ''))));
  vi.stubGlobal(
    'SHIPPED_HASHES',
    Object.fromEntries(readdirSync('public/data').map((name) => [name, ''])),
  );
  const app = {
    ...(await import('../../src/app/round/answering')),
    ...(await import('../../src/app/deck/choice')),
    ...(await import('../../src/app/deck/open-course')),
    ...(await import('../../src/app/deck/study')),
    ...(await import('../../src/app/store/pending')),
    ...(await import('../../src/app/store/local')),
    ...(await import('../../src/app/store/tabs')),
    ...(await import('../../src/app/store/game-slot')),

    ...(await import('../../src/app/store/history')),
    ...(await import('../../src/app/store/states')),
    ...(await import('../../src/app/store/drafts')),
    ...(await import('../../src/app/deck/graduation')),
    ...(await import('../../src/app/deck/quicker-course')),
    ...(await import('../../src/app/hangman/course')),
    ...(await import('../../src/app/lists/card-changes')),
    ...(await import('../../src/app/lists/edit')),
    ...(await import('../../src/app/lists/share')),
    ...(await import('../../src/app/round/resets')),
    ...(await import('../../src/app/wordle/own-courses')),
    ...(await import('../../src/app/wordle/elsewhere')),
    ...(await import('../../src/app/clock')),
    ...(await import('../../src/app/hangman/challenges')),
    ...(await import('../../src/app/games/kept')),
    ...(await import('../../src/app/games/judging')),
    ...(await import('../../src/app/hangman/review')),
    ...(await import('../../src/app/hangman/games')),
    ...(await import('../../src/app/hangman/series')),
    ...(await import('../../src/app/backup/backup-reminder')),
    ...(await import('../../src/app/upkeep')),
    ...(await import('../../src/app/backup/backup')),
    ...(await import('../../src/app/backup/merge')),
    ...(await import('../../src/app/store/lists')),
    ...(await import('../../src/app/store/outbox')),
    ...(await import('../../src/app/store/queue')),
    ...(await import('../../src/app/round/round')),
    ...(await import('../../src/app/round/to-do')),
    ...(await import('../../src/app/store/settings')),
    ...(await import('../../src/app/store/stored')),
    ...(await import('../../src/storage/backup/backup')),
    ...(await import('../../src/storage/backup/merge')),
    ...(await import('../../src/storage/lists/lists')),
  };
  app.defaultDeck.value = 'hangman/toki-pona';
  app.followOtherTabs(app.reloadStored, app.reloadLocal);
  app.judgeWith(async (deck) => (deck.startsWith('hangman/') ? app.findFaults : undefined));
  // Fetched later, it would be the module of whichever page was opened last.
  await app.loadWriter();
  app.openOutbox();
  await app.loadSettings();
  // Wordle's tests load its courses themselves.
  app.followDeck((request, job) =>
    app.loadCourse(
      request.deck.startsWith('hangman/') ? request : app.requestFor(app.defaultDeck.value),
      job,
    ),
  );
  /** Waits until every change is written, and the course that they call for has loaded. */
  const settle = async () => {
    await app.flush();
    await vi.waitUntil(() => app.study.value, { interval: 1, timeout: 20_000 });
  };
  await settle();
  return { ...app, settle, readLog: async () => (await app.readBackup()).log };
}

export function setClock(time: string) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
}

/** Answers the round on screen rightly, to its end or for so many cards. */
export async function playRound(app, cards = Infinity) {
  for (let step; cards > 0 && (step = app.showing.value.round.steps[app.showing.value.round.at]);) {
    const named = cardIn(app.study.value.course, step.id)?.asks;
    if (step.kind === 'card')
      app.answer(app.showing.value, { ...attemptOf('right', ['a']), ...(named && { named }) });
    if (step.kind === 'card') cards--;
    await app.moveOn(app.showing.value);
  }
  app.leaveRound();
}

/** As Settings does it, and with any Reset left standing. */
export async function restoreBackup(app, backup) {
  const file = new File([JSON.stringify(backup)], 'backup.json');
  app.startMerge(file, await app.previewBackup(file, JOB), false, []);
  await vi.waitUntil(() => !app.merging.value, { interval: 1, timeout: 20_000 });
  expect(app.merge.value.state.value.status).toBe('done');
}

/** `prepare` may fill its database first. */
export async function openNewDevice(prepare?: () => Promise<void>) {
  vi.stubGlobal('indexedDB', new IDBFactory());
  await prepare?.();
  vi.stubGlobal('localStorage', memoryStorage());
  return openPage();
}

/** Writes to this store fail as on a full disk, until the returned function is called. */
export function fill(store: string, isTooBig = (value) => value !== undefined) {
  const spies = (['put', 'add'] as const).map((method) => {
    const write = IDBObjectStore.prototype[method];
    return vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (...args) {
      const request = write.apply(this, args);
      // As browsers do it: the write is accepted, and then its transaction is aborted.
      if (this.name === store && isTooBig(args[0]))
        request.addEventListener('success', () => this.transaction._abort('QuotaExceededError'));
      return request;
    });
  });
  return () => spies.forEach((spy) => spy.mockRestore());
}
