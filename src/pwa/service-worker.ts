import { messageSW, Workbox } from 'workbox-window';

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

/** Workbox's own `active` never resolves if the installation fails, or was begun by another tab. */
function settled(worker: ServiceWorker): Promise<void> {
  return new Promise((done) => {
    const look = (): void => {
      if (worker.state === 'activated' || worker.state === 'redundant') done();
    };
    worker.addEventListener('statechange', look);
    look();
  });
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
  let active: ServiceWorker | undefined;
  let watching: Workbox | undefined;

  const register = async (): Promise<ServiceWorkerRegistration | undefined> => {
    const workbox = new Workbox(script);
    workbox.addEventListener('waiting', () => {
      if (active) events.updateWaiting(() => workbox.messageSkipWaiting());
    });
    workbox.addEventListener('controlling', () => {
      if (active && container.controller !== active) events.replaced();
    });
    // A Workbox follows one update only, so if that fails or is outdated, the next needs another.
    workbox.addEventListener('redundant', () => (watching = undefined));
    const registration = await workbox.register();
    watching = workbox;
    return registration;
  };

  const makeReady = async (): Promise<boolean> => {
    const known = await findOurs();
    active ??= known?.active ?? undefined;
    const registration = known && watching ? known : await register();
    if (known) watching?.update().catch(() => {});
    const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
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
