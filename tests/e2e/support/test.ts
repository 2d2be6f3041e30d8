import { test as base, type BrowserContext } from '@playwright/test';
import { pressUnhurriedly } from '../../unhurried';
import { defineWaits, keepInStep } from './catchUp';
import { lagBy } from './lag';

export { expect } from '@playwright/test';

/**
 * Makes the app's fresh seeds 1, 2, 3 and so on, so that a link with no seed deals the same in every run.
 * The count is in the window's name, which lasts through a reload and is in no storage that a test looks at.
 */
function countSeeds(): void {
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (values) => {
    if (!(values instanceof Uint32Array) || values.length > 1) return draw(values);
    values[0] = Number(window.name) + 1;
    window.name = String(values[0]);
    return values;
  };
}

/** For a context that a test opens by itself, before its first page. The usual one has this already. */
export async function makeRepeatable(context: BrowserContext): Promise<void> {
  await context.addInitScript(pressUnhurriedly);
  await context.addInitScript(countSeeds);
  await context.addInitScript(defineWaits);
  context.on('page', keepInStep);
  if (process.env.TEST_LAG) await context.addInitScript(lagBy, Number(process.env.TEST_LAG));
}

export const test = base.extend({
  async context({ context }, provide) {
    await makeRepeatable(context);
    await provide(context);
  },
});
