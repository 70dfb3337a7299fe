import { signal } from '@preact/signals';
import {
  isInstalled,
  isIos,
  isPersistent,
  requestPersistence,
  watchInstallOffer,
} from '../pwa/install';
import { flush } from './store/outbox';

export const offlineStatus = signal<'preparing' | 'ready' | 'incomplete' | 'unsupported'>(
  'preparing',
);
export const install = signal<(() => void) | null>(null);
export const takeUpdate = signal<(() => void) | null>(null);
/** Another version now serves this page, which should reload as soon as no card is showing. */
export const replaced = signal(false);
export const persistent = signal(false);

export const installed = isInstalled;
export const onIos = isIos;
export const needsIosSteps = (): boolean => isIos() && !isInstalled();

let asked = false;

/** Asked only once there is an answer to keep, because some browsers show a prompt. */
export function askForPersistence(): void {
  if (asked) return;
  asked = true;
  void requestPersistence().then((granted) => (persistent.value = granted));
}

export function reloadApp(): void {
  void flush().then(() => {
    // A waiting version comes in first, or the reload would bring back this one.
    if (takeUpdate.value && !replaced.value) {
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      takeUpdate.value();
    } else {
      location.reload();
    }
  });
}

export function watchDevice(): void {
  watchInstallOffer((offer) => (install.value = offer));
  void isPersistent().then((granted) => (persistent.value = granted));
}
