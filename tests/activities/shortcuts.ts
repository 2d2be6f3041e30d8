import { expect } from 'vitest';

/** One answer by a simulated client, and how likely a blind guess was to be right. */
export interface Attempt {
  right: boolean;
  chance: number;
}

/**
 * The client did no better than guessing, within three standard deviations. Doing far worse is a fault too, since
 * avoiding what the shortcut points at would then be a shortcut.
 */
export function expectAtChance(attempts: Attempt[], label?: string) {
  expect(attempts.length, label).toBeGreaterThanOrEqual(200);
  const expected = attempts.reduce((sum, { chance }) => sum + chance, 0);
  const spread = Math.sqrt(attempts.reduce((sum, { chance }) => sum + chance * (1 - chance), 0));
  const right = attempts.filter((attempt) => attempt.right).length;
  expect(Math.abs(right - expected), `${label}: ${right} right, ${expected.toFixed(0)} by chance`).toBeLessThanOrEqual(
    3 * spread + 1,
  );
}
