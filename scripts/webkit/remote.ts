import assert from 'node:assert/strict';
import { until } from './driver';
import { onTwoDevices } from './hub';
import type { Check } from './tab';

/** Runs in the therapist's page: the right answer in her picture of the client's, once it is drawn with its styles. */
function framedAnswer(): string | undefined {
  const answer = document.querySelector('iframe')?.contentDocument?.querySelector<HTMLElement>('[data-right]');
  return answer && getComputedStyle(answer).outlineStyle === 'dashed' ? answer.dataset.choice : undefined;
}

export const remote: Check = (tab, snap) =>
  onTwoDevices(tab, async (therapist, client) => {
    await therapist.open('/therapist');
    await therapist.press('Load sample clients');
    await therapist.press('Client A');
    await therapist.waitFor('textarea');
    const page = await therapist.run(() => location.hash.slice(1).split('?')[0]);
    await therapist.open(`${page}/start?activity=counting&level=3&seed=7`);
    await therapist.press('Another screen');
    await therapist.press('At a distance');
    const link = new URL(await therapist.read('[data-invite]'));

    const atHome = await tab.secondWindow();
    await atHome(() => client.open(link.hash.slice(1)));
    await until('the client to be let in', async () => {
      await therapist.tap('[data-admit]');
      return !(await therapist.has('[data-admit]'));
    });
    await therapist.waitFor('[data-presence=here]');
    await therapist.press('Start');
    const answer = await until('a picture of the board', () => therapist.run(framedAnswer));
    await therapist.tap('[data-mirror]');
    await atHome(() => client.waitFor('[data-pointer]'));
    await snap('watching');
    await atHome(() => client.tap(`[data-choice="${answer}"]`));

    await therapist.tap('[data-command="menu"]');
    await therapist.press('Leave the session');
    await therapist.press('End it');
    await atHome(() => until('the end', async () => (await client.read('main')).includes('Nothing from it is kept')));
    assert.match(await therapist.read('textarea'), /1 cued\. 1 visual cue.*at a distance/s);
  });
