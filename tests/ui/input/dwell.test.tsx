import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { RestButton } from '../../../src/ui/input/RestButton';
import { METHODS, pass, point, show, usePretendPage } from './page';
import { named, Row, showRow } from './Row';

usePretendPage();

const DWELL = { input: 'dwell' } as const;
const look = (name: string, dx = 0) => point('move', named(name), { pointerType: 'mouse', dx });

test('5 s with a pointer that shakes by 10 px across the edge selects, and no sooner', async () => {
  const { log } = showRow(['a', 'b'], { ...DWELL, dwellTime: 5 });
  for (let shake = 0; shake < 49; shake++) {
    await look('a', 45 + (shake % 2 ? 10 : -10));
    await pass(100);
  }
  expect(log).toEqual([]);
  await pass(200);
  expect(log).toEqual(['a']);
});

test('passing over a target, or resting on the strip, chooses nothing', async () => {
  const { log } = showRow(['a', 'b'], DWELL);
  for (const [name, ms] of [
    ['a', 600],
    ['b', 600],
    ['a', 600],
    ['strip', 3000],
  ] as const) {
    await look(name);
    await pass(ms);
  }
  expect(log).toEqual([]);
});

test('the pointer must leave before a new target in the same spot can fire', async () => {
  const { log, change } = showRow(['a'], DWELL);
  await look('a');
  await pass(3000);
  change(['b']);
  await look('b', 10);
  await pass(3000);
  expect(log).toEqual(['a']);
  await METHODS.dwell(named('b'));
  expect(log).toEqual(['a', 'b']);
});

test('a nudge repeats', async () => {
  const { log } = showRow(['a'], DWELL, { a: { repeats: true } });
  await look('a');
  await pass(3300);
  expect(log).toEqual(['a', 'a', 'a']);
});

test('while the eyes rest, only the rest button answers', async () => {
  const log: string[] = [];
  show(
    <>
      <Row names={['a', 'b']} log={log} />
      <RestButton />
    </>,
    DWELL,
  );
  const rest = screen.getByLabelText('Rest your eyes');
  for (const target of [rest, named('a'), rest, named('b')]) await METHODS.dwell(target);
  expect(log).toEqual(['b']);
});
