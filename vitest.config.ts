import { defineConfig } from 'vitest/config';

// The limit only catches a hang: speed is measured by the benchmarks.
const testTimeout = 120_000;

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      { test: { name: 'logic', include: ['tests/**/*.test.ts'], setupFiles: ['tests/seed.ts'], testTimeout } },
      {
        test: {
          name: 'components',
          include: ['tests/**/*.test.tsx'],
          environment: 'jsdom',
          globals: true,
          setupFiles: ['tests/seed.ts'],
          testTimeout,
        },
      },
    ],
  },
});
