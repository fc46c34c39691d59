import { defineConfig } from 'vitest/config';

// These need PostgreSQL, and run several servers each.
const CLUSTER = 'tests/cluster/*.test.ts';

export default defineConfig(({ mode }) => ({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    ...(mode === 'cluster'
      ? { include: [CLUSTER], fileParallelism: false }
      : { include: ['tests/**/*.test.ts'], exclude: [CLUSTER] }),
    setupFiles: ['tests/support/pages-in-english.ts'],

    testTimeout: 120_000,
    isolate: false,
  },
}));
