import { keepReadyOffline } from '../pwa/service-worker';
import { offlineStatus, replaced, takeUpdate } from './device';

export function prepareOffline(): void {
  const refused = (): void => void (offlineStatus.value = 'unsupported');
  if (import.meta.env.DEV || !navigator.serviceWorker) return refused();
  keepReadyOffline({
    checked: (ready) => (offlineStatus.value = ready ? 'ready' : 'incomplete'),
    refused,
    updateWaiting: (take) => (takeUpdate.value = take),
    replaced: () => (replaced.value = true),
  });
}
