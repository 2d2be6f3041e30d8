import { act } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../src/settings/schema';
import { Dialog } from '../../../src/ui/Dialog';
import { scanLoopMs } from '../../../src/ui/input/scan';
import { Target } from '../../../src/ui/input/Target';
import * as speech from '../../../src/ui/sound/speech';
import { key, keyEvent, lit, METHODS, pass, point, show, tap, usePretendPage } from './page';
import { named, Row, showRow } from './Row';

usePretendPage();

const AB = ['a', 'b'];
const litNames = () =>
  lit()
    .map((target) => target.textContent)
    .join(' ');
const numbered = (count: number) => Array.from({ length: count }, (_, index) => `t${index}`);

describe('one switch', () => {
  const ONE = { input: 'one-switch', scanTime: 1 } as const;

  test('goes over the board and Pause but not the strip, rests after three loops, and wakes without picking', async () => {
    const { log } = showRow(AB, ONE);
    const seen = [];
    for (let second = 0; second < 11; second++, await pass(1000)) seen.push(litNames());
    expect(seen.join()).toBe('a,b,pause,a,b,pause,a,b,pause,,');
    expect(document.body.textContent).toContain('Press your switch');
    await key(' ');
    expect([litNames(), log]).toEqual(['a', []]);
    expect(scanLoopMs({ ...DEFAULT_SETTINGS, ...ONE })).toBe(3000);
  });

  test('a tap anywhere on the stage picks what is lit; the strip and a moving mouse act as ever', async () => {
    const { log } = showRow(AB, ONE);
    await tap(named('b'));
    await tap(named('strip'));
    await point('move', named('b'), { pointerType: 'mouse' });
    await tap(named('b'), { pointerType: 'mouse' });
    expect(log).toEqual(['a', 'strip', 'b']);
  });

  test('waits for speech and for looking time, and names each target if asked', async () => {
    const speaking = vi.spyOn(speech, 'isSpeaking').mockReturnValue(true);
    const sayLabel = vi.spyOn(speech, 'sayLabel');
    showRow(AB, { ...ONE, lookTime: 5, spokenLabels: 'on' });
    await pass(20_000);
    speaking.mockReturnValue(false);
    await pass(4900);
    expect(litNames()).toBe('');
    await pass(1300);
    expect(sayLabel.mock.calls).toEqual([['a'], ['b']]);
  });

  test('a held or bouncing switch picks once, and a brush not at all', async () => {
    const { log } = showRow(AB, { ...ONE, scanTime: 10, holdTime: 0.3, repeatTime: 1 });
    await key(' ');
    await pass(400);
    for (let bounce = 0; bounce < 2; bounce++) {
      await keyEvent('down', ' ');
      await keyEvent('down', ' ', { repeat: true });
      await pass(400);
      await keyEvent('up', ' ');
    }
    expect(log).toEqual(['a']);
  });

  test('a dialog takes the scan over, and the screen is still a switch there', async () => {
    const log: string[] = [];
    const dialog = <Dialog title="Paused" actions={<Target onActivate={() => log.push('resume')}>resume</Target>} />;
    show(
      <>
        <Row names={AB} log={log} />
        {dialog}
      </>,
      ONE,
    );
    await pass(1000);
    await tap(document.querySelector('dialog')!);
    expect(log).toEqual(['resume']);
  });
});

describe('two switches', () => {
  const TWO = { input: 'two-switch' } as const;
  afterEach(() => void Reflect.deleteProperty(navigator, 'getGamepads'));

  test('a big board goes by groups, and a wrong group can be left', async () => {
    const { log } = showRow(numbered(9), TWO);
    const seen = [litNames()];
    for (const name of ['Enter', ' ', ' ', ' ', ' ']) {
      await key(name);
      seen.push(litNames());
    }
    expect(seen).toEqual(['t0 t1 t2', 't0', 't1', 't2', 't0 t1 t2', 't3 t4 t5']);
    await METHODS['two-switch'](named('t8'));
    expect(log).toEqual(['t8']);
  });

  test('the highlight stays for a nudge or a change of controls, and starts afresh on a new board', async () => {
    const { log, change } = showRow(AB, TWO);
    for (const name of [' ', 'Enter', 'Enter']) await key(name);
    await act(async () => change(AB, { pause: { disabled: true } }));
    expect([litNames(), log]).toEqual(['b', ['b', 'b']]);
    await act(async () => change(['c', 'b']));
    expect(litNames()).toBe('c');
  });

  test('tiles come first, and places once a tile is picked up', async () => {
    const { log } = showRow(['place', 'tile'], TWO, { place: { dropZone: true }, tile: { draggable: true } });
    await key('Enter');
    await key('Enter');
    expect(log).toEqual(['tile', 'place']);
  });

  test('keys and gamepad buttons can be reassigned', async () => {
    const buttons = numbered(8).map(() => ({ pressed: false }));
    Object.assign(navigator, { getGamepads: () => [null, { buttons }] });
    const { log } = showRow(['a', 'b', 'c'], { ...TWO, stepKey: '1', pickKey: 'j', stepButton: 4, pickButton: 5 });
    for (const name of ['1', 'J']) await key(name);
    for (const index of [4, 0, 5])
      for (const pressed of [true, false]) {
        buttons[index].pressed = pressed;
        await pass(100);
      }
    expect(log).toEqual(['b', 'c']);
  });

  test('a helper’s keyboard still works, and then the switch does again', async () => {
    const { log } = showRow(AB, TWO);
    await METHODS.keyboard(named('strip'));
    await key('Enter');
    expect(log).toEqual(['strip', 'a']);
  });
});
