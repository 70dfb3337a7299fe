/** Set by `npm run test:full`, which adds what is too slow for every commit. */
export const FULL = !!process.env.FULL_TESTS;
