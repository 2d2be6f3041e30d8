import { Box, Circle, RevoluteJoint, World, type Body } from 'planck';
import { BELL_CORD, BELL_RADIUS, breadthOf, HEN_RADIUS, LENGTH, type Block, type Piece } from './scene';

const GRAVITY = 20;
const TABLE: Block = { left: -200, right: 300, top: 0 };
const FIXED = 0b10;
const HENS = 0b100;

export function buildWorld(blocks: readonly Block[]): { world: World; table: Body } {
  const world = new World({ gravity: { x: 0, y: -GRAVITY } });
  const table = world.createBody();
  for (const { left, right, top } of [TABLE, ...blocks]) {
    const shape = new Box((right - left) / 2, 2, { x: (left + right) / 2, y: top - 2 });
    table.createFixture(shape, { friction: 0.8, filterCategoryBits: FIXED });
  }
  return { world, table };
}

export function addBody(world: World, table: Body, piece: Piece): Body {
  const { x, y, angle } = piece;
  const body = world.createDynamicBody({ position: { x, y }, angle, userData: piece });
  switch (piece.kind) {
    case 'tile':
      // Every tile weighs the same, whichever way it is seen.
      body.createFixture(new Box(LENGTH / 2, breadthOf(piece) / 2), { density: 1 / breadthOf(piece), friction: 0.3 });
      break;
    case 'hen':
      // A hen flaps clear of the tiles, so she never jams a row, and is weighted low, so she rolls back onto her feet.
      body.createFixture(new Circle(HEN_RADIUS), {
        friction: 0.9,
        restitution: 0.4,
        filterCategoryBits: HENS,
        filterMaskBits: FIXED,
      });
      body.setMassData({ mass: 1, center: { x: 0, y: -0.3 }, I: 0.2 });
      body.setLinearDamping(0.8);
      body.setActive(piece.perch === undefined);
      break;
    case 'bell':
      body.createFixture(new Circle(BELL_RADIUS), { density: 0.3, friction: 0.05, restitution: 0.3 });
      body.setLinearDamping(2);
      world.createJoint(new RevoluteJoint({}, table, body, { x, y: y + BELL_CORD }));
  }
  return body;
}
