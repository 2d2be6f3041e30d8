import assert from 'node:assert/strict';
import { ACTIVITY_IDS, linkTo, MORE_LADDER_IDS, partsOfId } from '../../src/activities/ids';
import { replayText } from '../../src/game/rules/replay';
import { nextTap } from '../next-tap';
import { savedGame } from '../saved-game';
import { until } from './driver';
import { lock } from './lock';
import { remote } from './remote';
import { sync } from './sync';
import type { Check, Tab } from './tab';

const QUICK = 'pace=instant&motion=none';
const MOST_TAPS = 600;
const ANSWER = '[data-cue="answer"]:enabled';

/** Taps for the person at the table, and says whether the round is over. */
async function playRound(tab: Tab, taps: number): Promise<boolean> {
  for (let made = 0; made < taps; made++) {
    const next = await until('a move', () => tab.run(nextTap));
    if (next === 'over') return true;
    await tab.tapAt(next);
  }
  return false;
}

async function finishErrorless(tab: Tab): Promise<void> {
  for (let made = 0; made < MOST_TAPS; made++) {
    await tab.waitFor(`${ANSWER}, [data-finished]`);
    if (await tab.has('[data-finished]')) return;
    await tab.tap(ANSWER);
  }
  assert.fail('The run never ended.');
}

/** Answers this many items of an errorless run, each once the one before it is out of the way. */
async function answer(tab: Tab, items: number): Promise<void> {
  const asked = (): Promise<string | null> =>
    tab.run((selector) => {
      const tile = document.querySelector<HTMLElement>(selector);
      return tile && `${tile.closest<HTMLElement>('[data-board]')?.dataset.board} ${tile.dataset.choice}`;
    }, ANSWER);
  for (let item = 0; item < items; item++) {
    const before = await until('an item', asked);
    await tab.tap(ANSWER);
    await until('the next item', async () => ![before, null].includes(await asked()));
  }
}

const round: Check = async (tab, snap) => {
  await tab.open(`/play?rules=family&players=human,clever&seed=1&${QUICK}`);
  await playRound(tab, 8);
  await until('a move', () => tab.run(nextTap));
  await snap('table');
  const before = await tab.run(savedGame);
  await tab.open(`/play?${QUICK}`);
  await tab.waitFor('[data-hand] [data-tile]');
  assert.equal(await tab.run(savedGame), before, 'The game changed in a reload.');
  assert(await playRound(tab, MOST_TAPS), 'The round never ended.');
  await snap('round-end');
  assert(replayText(await tab.run(savedGame)).ok, 'The saved game does not replay.');
};

const activity: Check = async (tab, snap) => {
  await tab.open(`/activity/i-spy?level=3&seed=7&errorless=on&${QUICK}`);
  await finishErrorless(tab);
  await snap('run-end');
};

const physics: Check = async (tab, snap) => {
  await tab.open(`/activity/stacking?level=2&seed=7&snap=always&${QUICK}`);
  await until('the tower to be finished', async () => {
    const drop = await tab.has('[data-choice="drop"]:enabled');
    if (drop) await tab.tap('[data-choice="drop"]');
    return tab.has('[data-finished]');
  });
  await snap('tower');
};

const session: Check = async (tab, snap) => {
  await tab.open(`/therapist?errorless=on&${QUICK}`);
  await tab.press('Load sample clients');
  await until('the caseload', async () => (await tab.read('main')).includes('Client F'));
  await snap('caseload');
  await tab.press('Client A');
  await tab.waitFor('textarea');
  await snap('client');

  const client = await tab.run(() => location.hash.slice(1).split('?')[0]);
  await tab.open(`${client}/start?activity=i-spy&seed=7&errorless=on&${QUICK}`);
  await tab.waitFor('[data-schedule]');
  await snap('schedule');
  await tab.press('Start');
  await answer(tab, 3);
  await snap('session');
  await tab.reload();
  await tab.press('Carry on');
  // Leaving in the middle of a save puts the page in the Back cache, where it must not block the next.
  await tab.open(`/session?errorless=on&${QUICK}`);
  await tab.press('Carry on');
  await answer(tab, 2);
  await tab.tap('[data-command="menu"]');
  await tab.press('Leave the session');
  await tab.press('End it');
  const note = await tab.read('textarea');
  assert.match(note, /I Spy.*\b5\b/, 'The note does not hold the five items.');
  await snap('summary');
  await tab.reload();
  assert.equal(await tab.read('textarea'), note, 'The note changed in a reload.');
};

const importing: Check = async (tab, snap) => {
  await tab.open('/therapist/import');
  await tab.waitFor('input[type=file]');
  await tab.run((windows1252) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([Uint8Array.from(windows1252, (letter) => letter.charCodeAt(0))], 'caseload.csv'));
    const input = document.querySelector<HTMLInputElement>('input[type=file]');
    if (!input) return;
    input.files = chosen.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  }, 'Name;Goal\r\nO\x92Pupil \xD1;Will cut a line');
  assert.match(await tab.read('table'), /O’Pupil Ñ.*Will cut a line/s);
  await snap('import');
};

const SCREENS: Record<string, string> = {
  home: '/',
  'new-game': '/new-game',
  rules: '/rules',
  settings: '/settings',
  'score-pad': '/score-pad',
  cards: '/print/cards',
  data: '/therapist/data',
  minutes: '/therapist/minutes',
  paper: '/therapist/paper',
  ladder: '/therapist/skills/visual-closure',
  ...Object.fromEntries(
    [...ACTIVITY_IDS, ...MORE_LADDER_IDS].map((id) => [
      partsOfId(id).ladder ?? id,
      `/activity/${linkTo(id, { level: 5, seed: 7, errorless: 'off' })}`,
    ]),
  ),
};

const screens: Check = async (tab, snap) => {
  for (const [name, address] of Object.entries(SCREENS)) {
    await tab.open(address);
    await tab.waitFor(address.startsWith('/activity') ? '[data-board] *' : 'main');
    await snap(name);
    assert(!(await tab.has('h1[role="alert"]')), `${address} did not open.`);
    assert(await tab.run(() => document.documentElement.scrollWidth <= innerWidth), `${address} scrolls sideways.`);
  }
};

/** The lock comes last, since the others would then have to open it. */
export const CHECKS: Record<string, Check> = {
  round,
  activity,
  physics,
  session,
  import: importing,
  screens,
  sync,
  remote,
  lock,
};
