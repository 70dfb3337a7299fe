import { messageSW } from 'workbox-window/messageSW.js';

const UPDATE_CHECK_MS = 60 * 60 * 1000;
const FIRST_RETRY_MS = 2000;

export interface WorkerEvents {
  /** Whether every file is cached, as of now. */
  checked(ready: boolean): void;
  /** The browser will not run a service worker here. */
  refused(): void;
  /** A new version is waiting; `take` lets it in. */
  updateWaiting(take: () => void): void;
  /** A new version has taken over, so this page's chunks are gone and it must reload. */
  replaced(): void;
}

/** Resolves once the worker is active, or its installation has failed. */
function settled(worker: ServiceWorker): Promise<void> {
  return new Promise((done) => {
    const look = (): void => {
      if (worker.state === 'activated' || worker.state === 'redundant') done();
    };
    worker.addEventListener('statechange', look);
    look();
  });
}

function watchUpdates(registration: ServiceWorkerRegistration, events: WorkerEvents): void {
  const offerWaiting = (): void => {
    if (registration.waiting && registration.active)
      events.updateWaiting(() => registration.waiting?.postMessage({ type: 'SKIP_WAITING' }));
  };
  const watchInstalling = (): void =>
    registration.installing?.addEventListener('statechange', offerWaiting);
  registration.onupdatefound = watchInstalling;
  watchInstalling();
  offerWaiting();
}

/** Installs the worker and keeps its cache whole, trying again for as long as that fails. */
export function keepReadyOffline(events: WorkerEvents): void {
  const container = navigator.serviceWorker;
  const script = new URL('sw.js', document.baseURI).href;
  // The worker of an app in a parent folder can serve this page too, and is not ours.
  const findOurs = async (): Promise<ServiceWorkerRegistration | undefined> => {
    const found = await container.getRegistration();
    return found?.active?.scriptURL === script ? found : undefined;
  };
  let active: ServiceWorker | null = null;
  container.addEventListener('controllerchange', () => {
    if (active && container.controller !== active) events.replaced();
  });

  const makeReady = async (): Promise<boolean> => {
    const known = await findOurs();
    const registration = known ?? (await container.register(script));
    watchUpdates(registration, events);
    known?.update().catch(() => {});
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    if (worker) await settled(worker);
    if (worker?.state !== 'activated') return false;
    active ??= worker;
    return (await messageSW(worker, { type: 'REFILL' })) === true;
  };

  let retry: ReturnType<typeof setTimeout> | undefined;
  let wait = FIRST_RETRY_MS;
  const check = async (): Promise<void> => {
    if (document.visibilityState !== 'visible' && active) return;
    let ready = false;
    try {
      ready = await makeReady();
    } catch (error) {
      // A file that failed to arrive is a TypeError. The rest will not mend by trying again.
      if (!(error instanceof TypeError)) return events.refused();
    }
    events.checked(ready);
    clearTimeout(retry);
    retry = setTimeout(() => void check(), ready ? UPDATE_CHECK_MS : wait);
    wait = ready ? FIRST_RETRY_MS : Math.min(UPDATE_CHECK_MS, 2 * wait);
  };
  document.addEventListener('visibilitychange', () => void check());
  addEventListener('online', () => void check());
  void check();
}
