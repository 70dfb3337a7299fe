interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export function isInstalled(): boolean {
  return (
    matchMedia('(display-mode: standalone)').matches ||
    (navigator as { standalone?: boolean }).standalone === true
  );
}

/** iOS has no install prompt. An iPad calls itself a Mac, but one with a touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** Gives a way to install when the browser offers one, and null once that is spent. */
export function watchInstallOffer(offer: (install: (() => void) | null) => void): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer(() => {
      offer(null);
      void (event as InstallPrompt).prompt();
    });
  });
  addEventListener('appinstalled', () => offer(null));
}

/** The browser may quietly say no, and over plain HTTP it cannot be asked. */
export async function requestPersistence(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
