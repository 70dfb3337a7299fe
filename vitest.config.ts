import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Forks, because the tests of local days change the process's time zone.
  test: { include: ['test/**/*.test.ts'], pool: 'forks', maxWorkers: '100%', testTimeout: 60_000 },
});
