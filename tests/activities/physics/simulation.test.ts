import { describe, expect, test } from 'vitest';
import { hasFallen, henOn, isTile, SKIN, THICKNESS, type Scene } from '../../../src/activities/physics/scene';
import { startSimulation, type Hit } from '../../../src/activities/physics/simulation';
import { pieceFor } from '../../../src/activities/stacking/tower';
import { SPACING, standing } from '../../../src/activities/toppling/row';
import { seededRandom } from '../../../src/tiles/random';
import { tileSet } from '../../../src/tiles/tile';

const SET = seededRandom(7).shuffle(tileSet(9));
const flatAt = (storey: number, x = 0, above = 0) =>
  pieceFor(SET[storey], 'flat', storey, x, (storey + 1) * (THICKNESS + SKIN) - THICKNESS / 2 + above);

function stackWith(x: number, above = 0.1, sway = 0): Scene {
  const pieces = [flatAt(0), flatAt(1), flatAt(2), flatAt(3, x, above)];
  return { blocks: [], pieces, drop: { id: pieces[3].id }, sway };
}

/** A row with slightly uneven spacing, and `gap` of clear room after the tile at `gapAfter`. */
function rowOf(count: number, { hens = 0, gapAfter = count, gap = 0 } = {}): Scene {
  const random = seededRandom(count);
  let x = 0;
  const row = SET.slice(0, count).map((tile, at) => {
    const piece = standing(tile, x, []);
    x += at === gapAfter ? gap + THICKNESS : SPACING + (random.float() - 0.5) * 0.4;
    return piece;
  });
  const flock = Array.from({ length: hens }, (_, hen) => henOn(row[Math.floor(((hen + 0.5) * count) / hens)], hen));
  return { blocks: [], pieces: [...row, ...flock], push: { id: row[0].id, toward: 1 } };
}

function watch(scene: Scene, frameMs: (frame: number) => number = () => 1000 / 60) {
  const simulation = startSimulation(scene);
  const hits: Hit[] = [];
  let frames = 0;
  while (!simulation.atRest()) hits.push(...simulation.advance(frameMs(frames++)));
  return { outcome: simulation.finish(), hits, frames };
}

const fallenIn = (scene: Scene, outcome = watch(scene).outcome) =>
  scene.pieces.filter(isTile).map((piece) => hasFallen(piece, outcome));

describe('a stack', () => {
  test('of twenty flat, centered tiles stands for 10 s', () => {
    const stack = Array.from({ length: 20 }, (_, storey) => flatAt(storey));
    // A scene ends once it is still, so a hen falls from the sky nearby to keep this one running.
    const clock = { kind: 'hen', id: 'clock', hen: 0, x: 9, y: 300, angle: 0 } as const;
    const simulation = startSimulation({ blocks: [], pieces: [...stack, clock] });
    for (let frame = 0; frame < 600; frame++) simulation.advance(1000 / 60);
    expect(simulation.atRest()).toBe(false);
    stack.forEach(({ x, y }, storey) => {
      const now = simulation.pieces()[storey];
      expect(Math.hypot(now.x - x, now.y - y)).toBeLessThan(0.03);
      expect(Math.abs(now.angle)).toBeLessThan(0.01);
    });
  });

  test.each([
    [0.8, false],
    [-0.8, false],
    [1.1, true],
    [-1.1, true],
  ])('given a tile %f from its middle, where the edge is at 1, loses it: %s', (x, falls) => {
    const { outcome } = watch(stackWith(x));
    expect([flatAt(0), flatAt(1), flatAt(2), flatAt(3, x)].map((piece) => hasFallen(piece, outcome))).toEqual([
      false,
      false,
      false,
      falls,
    ]);
  });

  test('clacks harder the further a tile falls', () => {
    const [soft, middling, hard] = [0.05, 0.4, 1.5].map((above) => watch(stackWith(0, above)).hits[0].force);
    expect(soft).toBeLessThan(middling);
    expect(middling).toBeLessThan(hard);
  });

  test('takes time to wobble, which does not change what falls', () => {
    const [firm, wobbly] = [watch(stackWith(1.1)), watch(stackWith(1.1, 0.1, 1))];
    expect(wobbly.frames).toBeGreaterThan(firm.frames + 30);
    expect(wobbly.outcome).toEqual(firm.outcome);
  });
});

describe('a row', () => {
  test('of 55 falls to the end, and all nine chickens tumble to the table', () => {
    const scene = rowOf(55, { hens: 9 });
    const { outcome, hits } = watch(scene);
    expect(fallenIn(scene, outcome)).toEqual(Array(55).fill(true));
    expect(outcome.pieces.filter(({ kind, y }) => kind === 'hen' && y < 0.6)).toHaveLength(9);
    expect(hits.filter(({ kind }) => kind === 'cluck')).toHaveLength(9);
    expect(hits.filter(({ kind }) => kind === 'clack').length).toBeGreaterThanOrEqual(54);
  });

  test.each([0, 4, 9])('stops at a gap longer than a tile, after tile %i', (gapAfter) => {
    const fallen = fallenIn(rowOf(12, { gapAfter, gap: 2.1 }));
    expect(fallen).toEqual(fallen.map((_, at) => at <= gapAfter));
  });

  test('crosses a gap that is wide but shorter than a tile', () => {
    expect(fallenIn(rowOf(8, { gapAfter: 4, gap: 1.5 }))).not.toContain(false);
  });
});

describe.each([
  ['a falling row', rowOf(12, { hens: 2 })],
  ['a falling stack', stackWith(1.1, 0.5, 1)],
])('%s', (_, scene) => {
  test.each([
    ['at 30 frames a second', () => 1000 / 30],
    ['at 60', () => 1000 / 60],
    ['at 120', () => 1000 / 120],
    ['with a minute in the background', (frame: number) => (frame === 20 ? 60_000 : 1000 / 60)],
  ])('ends exactly as it does unseen: %s', (_, frameMs) => {
    expect(watch(scene, frameMs).outcome).toEqual(startSimulation(scene).finish());
  });

  test('is not over on coming back from the background', () => {
    const simulation = startSimulation(scene);
    simulation.advance(60_000);
    expect(simulation.atRest()).toBe(false);
  });
});
