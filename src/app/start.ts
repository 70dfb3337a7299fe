import { effect } from '@preact/signals';
import { pauseUntil } from '../storage/database';
import { followClock } from './clock';
import { defaultDeck } from './deck/choice';
import { type CourseLoader, courseTask, followDeck } from './deck/open-course';
import { offlineStatus, watchDevice } from './device';
import type { JudgeLoader } from './games/judging';
import { reloadLocal } from './store/local';
import { loadWriter, openOutbox } from './store/outbox';
import { stashUnsaved } from './store/queue';
import { loadSettings, reloadStored } from './store/stored';
import { followOtherTabs } from './store/tabs';

/** Lets the first screen paint before background work begins. */
const SETTLE_MS = 100;

export interface Games {
  firstDeck: string;
  loadCourse: CourseLoader;
  loadJudge: JudgeLoader;
  whenSettled: () => void;
}

function leavePage({ persisted }: PageTransitionEvent): void {
  stashUnsaved();
  // WebKit freezes a page that it keeps for Back with its transactions open, and they block the next visit.
  if (persisted) pauseUntil(new Promise((done) => addEventListener('pageshow', done)));
}

export async function startApp({
  firstDeck,
  loadCourse,
  loadJudge,
  whenSettled,
}: Games): Promise<void> {
  defaultDeck.value = firstDeck;
  watchDevice();
  followClock();
  followOtherTabs(reloadStored, reloadLocal);
  openOutbox();
  addEventListener('pagehide', leavePage);
  await loadSettings();
  followDeck(loadCourse);

  const stop = effect(() => {
    if (courseTask.value?.state.value.status === 'running') return;
    const timer = setTimeout(() => {
      stop();
      import('./upkeep').then(
        ({ startUpkeep }) => startUpkeep(loadJudge),
        () => (offlineStatus.value = 'incomplete'),
      );
      loadWriter().catch(() => {});
      whenSettled();
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  });
}
