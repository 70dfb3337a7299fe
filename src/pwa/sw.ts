/** The service worker itself. The build fills in its list of files. */
import { cacheNames, clientsClaim } from 'workbox-core';
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import type { PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';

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

const precache = new PrecacheController();
precache.precache(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(precache));
registerRoute(new NavigationRoute(precache.createHandlerBoundToURL('index.html')));
// highs is several times the size of all the rest: it is kept only once it has been used.
registerRoute(/\/assets\/highs-/, new CacheFirst({ cacheName: 'highs' }));
clientsClaim();

/** Workbox never refills a precache that the browser, or another app on the origin, has deleted. */
async function refill(): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...precache.getURLsToCacheKeys()].filter(([, key]) => !held.has(key));
  const fetched = await Promise.all(
    missing.map(async ([url, key]) => {
      const response = await fetch(url, { cache: 'reload' });
      if (!response.ok) throw new Error(`${url} is gone`);
      // A copy, as a redirected response may not answer a navigation.
      return [key, new Response(await response.blob(), response)] as const;
    }),
  );
  // All or none: a server that lacks one file has another version of the rest.
  await Promise.all(fetched.map(([key, response]) => cache.put(key, response)));
}

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type !== 'REFILL') return;
  const whole = refill().then(
    () => true,
    () => false,
  );
  event.waitUntil(whole.then((result) => event.ports[0]?.postMessage(result)));
});
