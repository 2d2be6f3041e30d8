import { expect, test, vi } from 'vitest';
import { Target } from '../../../src/ui/input/Target';
import * as speech from '../../../src/ui/sound/speech';
import { key, lit, pass, PITCH, point, show, usePretendPage } from './page';

usePretendPage();

const names = () => lit().map((target) => target.textContent);

function board(log: string[], ...buttons: [name: string, props?: object][]) {
  return (
    <div data-stage="">
      {buttons.map(([name, props]) => (
        <Target key={name} onActivate={() => log.push(name)} {...props}>
          {name}
        </Target>
      ))}
    </div>
  );
}

test('a scan says each answer that is a word as it comes to it', async () => {
  const said = vi.spyOn(speech, 'sayLabel');
  show(board([], ['a', { 'data-says': 'red' }], ['b', { 'data-says': 'blue' }], ['c']), { input: 'two-switch' });
  await pass(0);
  await key(' ');
  await key(' ');
  expect(said.mock.calls).toEqual([['red'], ['blue']]);
});

test('a short line that begins after the highlight has landed does not use up its time', async () => {
  const speaking = vi.spyOn(speech, 'isSpeaking').mockReturnValue(false);
  show(board([], ['a'], ['b']), { input: 'one-switch', scanTime: 2 });
  await pass(200);
  speaking.mockReturnValue(true);
  await pass(1500);
  speaking.mockReturnValue(false);
  await pass(1900);
  expect(names()).toEqual(['a']);
  await pass(300);
  expect(names()).toEqual(['b']);
});

test('the highlight stays on a key whose first press brings other buttons', async () => {
  const log: string[] = [];
  const page = (disabled: boolean) =>
    board(log, ['back', { disabled }], ['add', { keypad: true }], ['done', { disabled }]);
  const { rerender } = show(page(true), { input: 'two-switch' });
  await pass(1000);
  await key('Enter');
  rerender(page(false));
  await pass(1000);
  await key('Enter');
  expect(log).toEqual(['add', 'add']);
});

test('dwell chooses nothing while the answers are being said', async () => {
  const log: string[] = [];
  const { rerender, getByRole } = show(board(log, ['a', { 'data-speaking': true }], ['b']), { input: 'dwell' });
  await point('move', getByRole('button', { name: 'a' }), { pointerType: 'mouse' });
  await pass(5000);
  rerender(board(log, ['a'], ['b']));
  await pass(900);
  expect(log).toEqual([]);
  await pass(300);
  expect(log).toEqual(['a']);
});

test('dwell chooses a target again by following it, and not by staying', async () => {
  const log: string[] = [];
  const hop = show(board(log, ['hop']), { input: 'dwell' }).getByRole('button');
  document.elementFromPoint = () => hop;
  await point('move', hop, { pointerType: 'mouse' });
  await pass(1200);
  hop.getBoundingClientRect = () => new DOMRect(PITCH / 2, 0, 100, 100);
  await pass(3000);
  expect(log).toEqual(['hop']);
  await point('move', hop, { pointerType: 'mouse' });
  await pass(1200);
  expect(log).toEqual(['hop', 'hop']);
});
