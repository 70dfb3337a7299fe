/** The service worker itself. The build fills in its list of files. */
import { cacheNames, clientsClaim, type WorkboxPlugin } from 'workbox-core';
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { isGenuine, isOwnPage } from './genuine';
import { refill } from './refill';

declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'message',
    listener: (
      event: MessageEvent<{ type?: string } | null> & { waitUntil(work: Promise<unknown>): void },
    ) => void,
  ): void;
};

function ifGenuine({ url }: Request, response: Response | undefined): Promise<Response | null> {
  return Promise.resolve(response && isGenuine(url, response) ? response : null);
}

/** A host's stand-in for a file is never stored, and one that was stored is never served. */
const genuineOnly: WorkboxPlugin = {
  cacheWillUpdate: ({ request, response }) => ifGenuine(request, response),
  cachedResponseWillBeUsed: ({ request, cachedResponse }) => ifGenuine(request, cachedResponse),
};

const precache = new PrecacheController({ plugins: [genuineOnly] });
precache.precache(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(precache));
const folder = new URL('.', location.href);
registerRoute(
  ({ request, url }) => request.mode === 'navigate' && isOwnPage(url, folder),
  precache.createHandlerBoundToURL('index.html'),
);
// highs is several times the size of all the rest: it is kept only once it has been used.
registerRoute(
  ({ url }) => url.href.startsWith(`${folder.href}assets/highs-`),
  new CacheFirst({ cacheName: 'highs', plugins: [genuineOnly] }),
);
clientsClaim();

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type !== 'REFILL') return;
  const whole = caches
    .open(cacheNames.precache)
    .then((cache) => refill(cache, precache.getURLsToCacheKeys()))
    .then(
      () => true,
      () => false,
    );
  event.waitUntil(whole.then((result) => event.ports[0]?.postMessage(result)));
});
