import { chromium } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from '../scripts/find-browser';
import { henOn } from '../src/activities/physics/scene';
import { startSimulation } from '../src/activities/physics/simulation';
import { SPACING, standing } from '../src/activities/toppling/row';
import { tileSet } from '../src/tiles/tile';
import { percentile, type Figure } from './figure';
import { withServedApp } from './servedApp';
import { PRESS_UNHURRIEDLY } from './unhurried';

const HENS = 9;
const ROW = '#/activity/toppling?level=2&free=on&seed=1&motion=full&speech=off';

/** Resolves with the time of each frame until the row has fallen. */
const FRAME_TIMES = `new Promise((resolve) => {
  const times = [];
  requestAnimationFrame(function note(now) {
    times.push(now);
    if (document.querySelector('[data-choice="again"]')) resolve(times);
    else requestAnimationFrame(note);
  });
})`;

function engineFigures(): Figure[] {
  const row = tileSet(9).map((tile, place) => standing(tile, place * SPACING, []));
  const hens = row.filter((_, place) => place % 6 === 5).map(henOn);
  const push = { id: row[0]?.id ?? '', toward: 1 } as const;
  const simulation = startSimulation({ blocks: [], pieces: [...row, ...hens], push });
  const times: number[] = [];
  while (!simulation.atRest()) {
    const started = performance.now();
    simulation.advance(1000 / 60);
    simulation.pieces();
    times.push(performance.now() - started);
  }
  const note = `in Node, over ${times.length} frames`;
  return [
    { name: '55 tiles falling, physics a frame, median', value: percentile(times, 0.5), unit: 'ms', atMost: 4, note },
    { name: '55 tiles falling, physics a frame, 95th percentile', value: percentile(times, 0.95), unit: 'ms' },
  ];
}

async function pageFigures(app: string): Promise<Figure[]> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
  try {
    const page = await browser.newPage({ viewport: { width: 1180, height: 820 }, serviceWorkers: 'block' });
    await page.addInitScript(PRESS_UNHURRIEDLY);
    await page.goto(app + ROW);
    for (const id of [...Array<string>(11).fill('several'), ...Array<string>(HENS).fill('hen'), 'push']) {
      await page.locator(`[data-choice="${id}"]`).click();
    }
    const times = await page.evaluate<number[]>(FRAME_TIMES);
    const gaps = times.slice(1).map((time, frame) => time - (times[frame] ?? time));
    const seconds = gaps.reduce((sum, gap) => sum + gap, 0) / 1000;
    const note = `in headless Chromium, ${await page.locator('[data-tally]').innerText()} fell`;
    return [
      { name: '55 tiles falling, frame rate', value: gaps.length / seconds, unit: 'frames a second', note },
      { name: '55 tiles falling, time between frames, 95th percentile', value: percentile(gaps, 0.95), unit: 'ms' },
    ];
  } finally {
    await browser.close();
  }
}

export default async function physics(): Promise<Figure[]> {
  return [...engineFigures(), ...(await withServedApp(pageFigures))];
}
