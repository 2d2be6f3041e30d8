import assert from 'node:assert/strict';
import { until } from './driver';
import type { Check, Tab } from './tab';

const PASSPHRASE = 'seven hens in the yard';
const PIN = '2468';
export const NAME = 'zebulon quixley';
const EMPTY_SECRET = '[data-lock] input[type=password][value=""]';

export const goOn = (tab: Tab): Promise<void> => tab.tap('[data-lock] [type=submit]');
const shows = async (tab: Tab, words: string): Promise<boolean> => (await tab.read('body')).includes(words);
export const untilShown = (tab: Tab, words: string): Promise<boolean> => until(`"${words}"`, () => shows(tab, words));

async function givePin(tab: Tab, prompt: string): Promise<void> {
  await untilShown(tab, prompt);
  for (const digit of PIN) await tab.press(digit);
}

async function givePassphrase(tab: Tab, passphrase: string): Promise<void> {
  await tab.type(EMPTY_SECRET, passphrase);
  await goOn(tab);
}

export async function choosePassphrase(tab: Tab): Promise<void> {
  await tab.type(EMPTY_SECRET, PASSPHRASE);
  await givePassphrase(tab, PASSPHRASE);
}

export async function choosePin(tab: Tab): Promise<void> {
  await givePin(tab, 'Choose four digits');
  await givePin(tab, 'Enter them again');
}

/** Gives the recovery code. */
async function makeLock(tab: Tab): Promise<string> {
  await choosePassphrase(tab);
  await tab.waitFor('[data-recovery]');
  const code = await tab.run(() => document.querySelector('[data-recovery]')?.textContent ?? '');
  await tab.type('[data-lock] :is(input, textarea):not([hidden])', code.split(' ').slice(-3).join(' '));
  await goOn(tab);
  await choosePin(tab);
  return code;
}

/** Gives the recovery code. */
export async function addFirstClient(tab: Tab): Promise<string> {
  await tab.open('/therapist');
  await tab.press('Add client');
  const code = await makeLock(tab);
  await tab.type('dialog form:not([data-lock]) input', NAME);
  await tab.press('Save');
  await untilShown(tab, NAME);
  return code;
}

export const lock: Check = async (tab, snap) => {
  const code = await addFirstClient(tab);

  await tab.open('/therapist');
  await givePassphrase(tab, 'not the passphrase');
  await untilShown(tab, 'That is not the passphrase');
  await snap('locked');
  assert(!(await shows(tab, NAME)), 'The client shows while the caseload is locked.');

  await tab.reload();
  await givePassphrase(tab, PASSPHRASE);
  await untilShown(tab, NAME);
  await snap('unlocked');
  await tab.press('Lock');
  await givePin(tab, 'Enter the PIN');
  await untilShown(tab, NAME);

  await tab.reload();
  await tab.press('Use the recovery code');
  await tab.type('[data-lock] textarea', code);
  await goOn(tab);
  await tab.press('Keep my old passphrase');
  await untilShown(tab, NAME);
};
