import { isGenuine } from './genuine';

/**
 * Fetches each file that the cache lacks, or holds a host's stand-in for. Workbox never refills a
 * precache that the browser, or another app on the origin, has deleted.
 */
export async function refill(cache: Cache, keysByUrl: ReadonlyMap<string, string>): Promise<void> {
  const fetched = await Promise.all(
    [...keysByUrl].map(async ([url, key]) => {
      const held = await cache.match(key);
      if (held && isGenuine(url, held)) return [];
      const response = await fetch(url, { cache: 'reload' });
      if (!isGenuine(url, response)) throw new Error(`${url} is gone`);
      // A copy, as a redirected response may not answer a navigation.
      return [[key, new Response(await response.blob(), response)] as const];
    }),
  );
  // All or none: a server that lacks one file has another version of the rest.
  await Promise.all(fetched.flat().map(([key, response]) => cache.put(key, response)));
}
