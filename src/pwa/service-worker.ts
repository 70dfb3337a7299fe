import { Workbox } from 'workbox-window';

const UPDATE_CHECK_MS = 60 * 60 * 1000;

export interface WorkerEvents {
  /** Everything is cached, and this page is served from the cache. */
  readyOffline(): void;
  /** A new version is waiting; `take` lets it in. */
  updateWaiting(take: () => void): void;
  /** A new version has taken over, so this page's chunks are gone and it must reload. */
  replaced(): void;
}

export async function registerServiceWorker(events: WorkerEvents): Promise<void> {
  const container = navigator.serviceWorker;
  // Workbox misjudges this on a first visit, so the page keeps track of it itself.
  let hadWorker = (await container.getRegistration())?.active != null;
  container.addEventListener('controllerchange', () => {
    if (hadWorker) events.replaced();
    hadWorker = true;
    events.readyOffline();
  });
  if (hadWorker) events.readyOffline();

  const workbox = new Workbox('./sw.js');
  const registration = await workbox.register();
  if (!registration) return;

  const offerWaiting = (): void => {
    if (registration.waiting && registration.active) {
      events.updateWaiting(() => workbox.messageSkipWaiting());
    }
  };
  // Workbox stops listening after the first update that it did not start, so ask the browser.
  const watchInstalling = (): void =>
    registration.installing?.addEventListener('statechange', offerWaiting);
  registration.addEventListener('updatefound', watchInstalling);
  watchInstalling();
  offerWaiting();

  const checkForUpdate = (): void => {
    if (document.visibilityState === 'visible') workbox.update().catch(() => {});
  };
  document.addEventListener('visibilitychange', checkForUpdate);
  setInterval(checkForUpdate, UPDATE_CHECK_MS);
}
