import { defineConfig } from 'vitest/config';

// These need PostgreSQL, and run several servers each.
const CLUSTER = 'tests/cluster/*.test.ts';

/** What `npm run test:unit` leaves out: whole servers, the project's tooling, and games played at random. */
const SLOW = [
  'tests/{server,guard,fuzz,setup}/**',
  'tests/**/{server,random-play,bots,solver}.test.ts',
  'tests/room/{secrets,saves}.test.ts',
  'tests/keys/second-press.test.ts',
  'tests/questions/{command,export}.test.ts',
];

export default defineConfig(({ mode }) => ({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    ...(mode === 'cluster'
      ? { include: [CLUSTER], fileParallelism: false }
      : { include: ['tests/**/*.test.ts'], exclude: [CLUSTER, ...(mode === 'unit' ? SLOW : [])] }),
    setupFiles: ['tests/support/pages-in-english.ts'],
    testTimeout: 120_000,
    isolate: false,
  },
}));
