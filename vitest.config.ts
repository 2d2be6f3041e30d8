import { defineConfig } from 'vitest/config';
import { sharingTests } from './scripts/sharing-tests.ts';

// The limit only catches a hang: speed is measured by the benchmarks.
const testTimeout = 120_000;
const setupFiles = ['tests/seed.ts'];
const hub = ['tests/hub/*.test.ts'];
const sharing = sharingTests('.test.ts');
const drawings = sharingTests('.test.tsx');
const inPage = { environment: 'jsdom', globals: true, setupFiles, testTimeout };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      { test: { name: 'pure', include: sharing, exclude: hub, isolate: false, setupFiles, testTimeout } },
      {
        test: {
          name: 'logic',
          include: ['tests/**/*.test.ts'],
          exclude: [...sharing, ...hub],
          setupFiles,
          testTimeout,
        },
      },
      {
        test: {
          name: 'hub',
          include: hub,
          globalSetup: 'tests/hub/support/prepare.ts',
          testTimeout,
          hookTimeout: testTimeout,
          expect: { poll: { interval: 100, timeout: testTimeout } },
        },
      },
      { test: { name: 'drawings', include: drawings, isolate: false, ...inPage } },
      { test: { name: 'components', include: ['tests/**/*.test.tsx'], exclude: drawings, ...inPage } },
    ],
  },
});
