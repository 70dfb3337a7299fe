import { defineConfig } from 'vitest/config';

const PURE_TESTS = 'test/{games,training,words,wording}/**/*.test.ts';

export default defineConfig({
  test: {
    // Forks, because the tests of local days change the process's time zone.
    pool: 'forks',
    maxWorkers: '100%',
    testTimeout: 60_000,
    // The solvers make much short-lived garbage.
    execArgv: ['--max-semi-space-size=64'],
    projects: [
      // Pure code keeps no state, so its tests can share a process and its compiled solvers.
      { extends: true, test: { name: 'pure', include: [PURE_TESTS], isolate: false } },
      {
        extends: true,
        test: { name: 'rest', include: ['test/**/*.test.ts'], exclude: [PURE_TESTS] },
      },
    ],
  },
});
