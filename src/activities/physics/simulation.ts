import type { Body, Contact, Vec2Value } from 'planck';
import { addBody, buildWorld } from './bodies';
import { isTile, LENGTH, reachOf, type Outcome, type Piece, type Point, type Scene } from './scene';
import { swayed, SWAY_TICKS } from './sway';

export const TICKS_A_SECOND = 120;
const LONGEST_TICKS = 40 * TICKS_A_SECOND;
/** A frame that comes later than this, as after time in the background, carries on from where it was. */
const LONGEST_FRAME_MS = 100;
/** A tower that is about to fall starts very slowly, so it is watched more closely than a fallen row. */
const REST = { drop: { speed: 0.012, ticks: 24 }, push: { speed: 0.12, ticks: 30 } };
/** Long after its last hit, a fallen row is still creeping. Nobody should wait for that. */
const QUIET_TICKS = 2 * TICKS_A_SECOND;
const HARDEST_HIT = 9;
const SOFTEST_HIT = 0.35;
const ROCKING_DRAG = 9;
const STARTLING_TILT = 0.3;

/** Something to hear. `force` runs from 0 to 1. */
export interface Hit {
  readonly kind: 'clack' | 'cluck' | 'bell';
  readonly force: number;
}

export interface Simulation {
  /** Lets time pass. Only whole ticks are ever run, so the frame rate cannot change what happens. */
  advance(ms: number): Hit[];
  pieces(): readonly Piece[];
  /** Where the latest two tiles met, for a camera to follow. */
  front(): Point | undefined;
  atRest(): boolean;
  finish(): Outcome;
}

const pieceOf = (body: Body): Piece | undefined => (body.getUserData() as Piece | null) ?? undefined;
const speedOf = ({ x, y }: Vec2Value): number => Math.hypot(x, y);

function closingSpeed(contact: Contact): number {
  const manifold = contact.getWorldManifold(null);
  if (!manifold) return 0;
  const speeds = manifold.points.slice(0, manifold.pointCount).map((point) => {
    const a = contact.getFixtureA().getBody().getLinearVelocityFromWorldPoint(point);
    const b = contact.getFixtureB().getBody().getLinearVelocityFromWorldPoint(point);
    return (a.x - b.x) * manifold.normal.x + (a.y - b.y) * manifold.normal.y;
  });
  return Math.max(0, ...speeds);
}

export function startSimulation(scene: Scene): Simulation {
  const { world, table } = buildWorld(scene.blocks);
  const { drop, push, sway = 0, firm = 0 } = scene;
  const parts = scene.pieces.map((piece) => ({ piece, body: addBody(world, table, piece), last: piece }));
  for (const { body } of parts.slice(0, firm)) body.setStatic();
  const bodyOf = (id?: string): Body | undefined => parts.find(({ piece }) => piece.id === id)?.body;
  const moved = bodyOf((drop ?? push)?.id);
  const riders = new Map(
    parts.flatMap(({ piece, body }) => {
      const perch = piece.kind === 'hen' ? bodyOf(piece.perch) : undefined;
      return perch ? [[body, { perch, seat: perch.getLocalPoint(piece), upright: perch.getAngle() }] as const] : [];
    }),
  );
  const rest = push ? REST.push : REST.drop;
  let [ticks, stillTicks, quietTicks, swayTicks, owedMs] = [0, 0, 0, 0, 0];
  let [landed, pushing, rang] = [false, Boolean(push), false];
  let front: Point | undefined;
  let hits: Hit[] = [];

  world.on('begin-contact', (contact) => {
    const bodies = [contact.getFixtureA().getBody(), contact.getFixtureB().getBody()];
    const kinds = bodies.map((body) => pieceOf(body)?.kind);
    const speed = closingSpeed(contact);
    if (drop && !landed && moved && bodies.includes(moved)) [landed, swayTicks] = [true, sway > 0 ? SWAY_TICKS : 0];
    if (kinds.includes('bell') && !rang) {
      rang = true;
      hits.push({ kind: 'bell', force: 1 });
    }
    // A hen spins freely in the air, and digs her feet in on landing.
    bodies[kinds.indexOf('hen')]?.setAngularDamping(9);
    if (speed >= SOFTEST_HIT && !kinds.includes('bell')) quietTicks = 0;
    if (speed < SOFTEST_HIT || kinds.includes('hen')) return;
    hits.push({ kind: 'clack', force: Math.min(1, speed / HARDEST_HIT) });
    if (!push || kinds.includes(undefined)) return;
    for (const { x, y } of bodies.map((body) => body.getPosition())) {
      if (!front || (x - front.x) * push.toward > 0) front = { x, y };
    }
  });

  /** The finger moves at a steady pace, whatever the weight, until the tile has tipped or slid away. */
  function lean(body: Body, toward: number): void {
    const piece = pieceOf(body);
    if (!piece || !isTile(piece)) return;
    const { x, y } = body.getPosition();
    pushing = Math.abs(body.getAngle() - piece.angle) < 0.3 && Math.abs(x - piece.x) < LENGTH && ticks < 240;
    const tip = { x, y: y + reachOf(piece).y * 0.8 };
    const lag = 0.5 + ticks * 0.02 - body.getLinearVelocityFromWorldPoint(tip).x * toward;
    if (lag > 0)
      body.applyLinearImpulse({ x: toward * lag * body.getMass() * 0.3 * (1 + ticks / 30), y: 0 }, tip, true);
  }

  function ease(body: Body, to: number): void {
    const fastest = 2 + 9 * Math.max(0, body.getPosition().y - to);
    if (body.getLinearVelocity().y < -fastest) body.setLinearVelocity({ x: 0, y: -fastest });
  }

  function carryHens(): void {
    for (const [hen, { perch, seat, upright }] of riders) {
      const [spot, tilt] = [perch.getWorldPoint(seat), perch.getAngle() - upright];
      const carried = perch.getLinearVelocityFromWorldPoint(spot);
      hen.setTransform(spot, tilt);
      if (Math.abs(tilt) < STARTLING_TILT && carried.y > -3) continue;
      riders.delete(hen);
      hen.setActive(true);
      hen.setAwake(true);
      hen.setLinearVelocity({ x: carried.x * 0.2, y: 6 });
      hen.setAngularVelocity(tilt > 0 ? 7 : -7);
      hits.push({ kind: 'cluck', force: 0.8 });
    }
  }

  function tick(): void {
    if (swayTicks > 0) {
      swayTicks--;
      return;
    }
    if (moved && push && pushing) lean(moved, push.toward);
    if (moved && drop?.easeTo !== undefined && !landed) ease(moved, drop.easeTo);
    if (moved && drop?.rocks) moved.setAngularDamping(landed ? ROCKING_DRAG : 0);
    world.step(1 / TICKS_A_SECOND, 20, 8);
    carryHens();
    ticks++;
    const stirring = parts.some(
      ({ body }) => Math.max(speedOf(body.getLinearVelocity()), Math.abs(body.getAngularVelocity())) > rest.speed,
    );
    stillTicks = stirring || pushing ? 0 : stillTicks + 1;
    quietTicks = push && !pushing ? quietTicks + 1 : 0;
  }

  const atRest = (): boolean => stillTicks >= rest.ticks || quietTicks >= QUIET_TICKS || ticks >= LONGEST_TICKS;

  function pieces(): readonly Piece[] {
    // A piece that has not stirred stays the same object, which spares drawing it again.
    const now = parts.map((part) => {
      const [{ x, y }, angle, { last }] = [part.body.getPosition(), part.body.getAngle(), part];
      const stirred = Math.abs(x - last.x) + Math.abs(y - last.y) + Math.abs(angle - last.angle) > 0.002;
      return (part.last = stirred ? { ...last, x, y, angle } : last);
    });
    return swayTicks > 0 ? swayed(now, sway, SWAY_TICKS - swayTicks) : now;
  }

  return {
    pieces,
    atRest,
    front: () => front,
    advance(ms) {
      hits = [];
      owedMs += Math.min(ms, LONGEST_FRAME_MS);
      for (; owedMs >= 1000 / TICKS_A_SECOND && !atRest(); owedMs -= 1000 / TICKS_A_SECOND) tick();
      return hits;
    },
    finish() {
      while (!atRest()) tick();
      const rested = parts.map(({ piece, body }) => {
        const { x, y } = body.getPosition();
        return { ...piece, x, y, angle: body.getAngle() };
      });
      return { pieces: rested, rang };
    },
  };
}
