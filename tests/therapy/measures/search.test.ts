import { expect, test } from 'vitest';
import { crossings } from '../../../src/therapy/measures/path';
import { searchOf } from '../../../src/therapy/measures/search';
import { anItem } from '../../storage/examples';

const TARGETS = {
  A: [100, 100],
  B: [150, 400],
  C: [300, 250],
  D: [420, 480],
  E: [500, 120],
  F: [640, 380],
  G: [800, 150],
  H: [900, 420],
};
const spotOf = (name: string) => ({ x: TARGETS[name][0] / 1000, y: TARGETS[name][1] / 600 });

/** The items that a board leaves when its targets are picked in this order. */
function board(picks: string, changes = {}) {
  const items = [];
  let responses = [];
  const end = (name, result) => {
    items.push(
      anItem({
        index: items.length,
        activity: 'number-finding',
        answers: [name],
        result,
        responses,
        spot: spotOf(name),
        ...changes,
      }),
    );
    responses = [];
  };
  [...picks].forEach((name, at) => {
    const again = picks.indexOf(name) < at;
    responses.push({
      choice: name,
      ms: 1000,
      right: !again,
      spot: spotOf(name),
      ...(again && { stray: true, error: 'picked-again' }),
    });
    if (!again) end(name, 'right');
  });
  for (const name of Object.keys(TARGETS)) if (!picks.includes(name)) end(name, 'missed');
  return items;
}

test('the worked example gives its stated figures', () => {
  const { center, boards, sides, quarters } = searchOf(board('HGFEHD'));
  expect(center).toBeCloseTo(0.439, 3);
  expect(boards[0].pathMeasures).toEqual({ bestR: expect.closeTo(0.582, 3), crossings: 1 });
  expect(boards[0].revisits).toBe(1);
  expect(boards[0].path).toEqual([...'HGFEHD'].map(spotOf));
  expect(sides.left).toMatchObject({ targets: 4, independent: 1, missed: 3 });
  expect(sides.right).toMatchObject({ targets: 3, independent: 3, missed: 0 });
  expect([quarters.upperLeft.missed, quarters.lowerLeft.missed]).toEqual([2, 1]);
});

test('path measures need six picks, and are not given under scanning', () => {
  expect(searchOf(board('HGFED')).boards[0].pathMeasures).toBe('fewPicks');
  expect(searchOf(board('HGFEHD', { input: 'two-switch' })).boards[0].pathMeasures).toBe('scanning');
});

test('a hinted find does not move the center of cancellation', () => {
  const items = board('HGFEHDA').map((item) =>
    item.answers[0] === 'A' ? { ...item, cues: { ...item.cues, app: 3 } } : item,
  );
  const { center, sides } = searchOf(items);
  expect(center).toBeCloseTo(0.439, 3);
  expect(sides.left).toMatchObject({ independent: 1, cued: 1, missed: 2 });
});

test('side figures pool the boards, and a stopped board says what was unfound', () => {
  const stopped = board('HG', { board: 1 }).map((item) => ({ ...item, incomplete: item.result === 'missed' }));
  const { boards, sides } = searchOf([...board('ABCDEFGH'), ...stopped]);
  expect(boards.map(({ incomplete }) => incomplete)).toEqual([false, true]);
  expect(sides.left).toEqual({ targets: 8, independent: 4, cued: 0, missed: 4, stopped: 4 });
});

test('nothing found has no center, and nothing counted has no search', () => {
  expect(searchOf(board('')).center).toBeUndefined();
  expect(searchOf(board('HG', { counted: false }))).toBeUndefined();
});

test('going back along a row crosses nothing', () => {
  expect(crossings([0.1, 0.7, 0.3, 0.9].map((x) => ({ x, y: 0.3 })))).toBe(0);
});

test('the quarters and the middle row add up to the two sides', () => {
  const items = [0.2, 0.5, 0.8].map((y, index) => anItem({ index, spot: { x: 0.1, y } }));
  const { upperLeft, middleRow, lowerLeft } = searchOf(items).quarters;
  expect([upperLeft, middleRow, lowerLeft].map(({ targets }) => targets)).toEqual([1, 1, 1]);
});
