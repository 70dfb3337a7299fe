import { effect } from '@preact/signals';
import { followClock } from './clock';
import { courseTask, followDeck } from './deck/deck';
import type { CourseLoader } from './deck/deck';
import { prepareOffline, watchDevice } from './device';
import { openOutbox } from './store/outbox';
import { followOtherTabs, loadSettings } from './store/stored';

/** Lets the first screen paint before background work begins. */
const SETTLE_MS = 100;

export async function startApp(loadCourse: CourseLoader, whenSettled: () => void): Promise<void> {
  watchDevice();
  followClock();
  followOtherTabs();
  openOutbox();
  await loadSettings();
  followDeck(loadCourse);

  const stop = effect(() => {
    if (courseTask.value?.state.value.status === 'running') return;
    const timer = setTimeout(() => {
      stop();
      prepareOffline();
      import('./upkeep').then(({ startUpkeep }) => startUpkeep()).catch(() => {});
      whenSettled();
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  });
}
