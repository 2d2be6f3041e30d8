import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextCommand } from '../../scripts/hub/Device';
import { seatToCall } from '../../src/game/match/match';
import { isFinished } from '../../src/game/rules/game';
import type { Command } from '../../src/remote/protocol';
import { advanceTable } from '../../src/remote/table/advance';
import { glanceAt } from '../../src/remote/table/news';
import { isEmpty, openTable, positionAt, type HubTable } from '../../src/remote/table/table';
import { seededRandom, type Random } from '../../src/tiles/random';
import { planOf } from './support/plan';
import { DEVICES, HOST, Sitting, STRANGER } from './support/Sitting';

const SEATINGS = [
  'here remote',
  'here here remote',
  'remote remote easy',
  'here remote fox',
  'here remote remote steady',
];

const anyGame = fc.record({
  seats: fc.constantFrom(...SEATINGS),
  rules: fc.record({
    hand: fc.constantFrom(3, 4, 7),
    opening: fc.constantFrom('highest', 'descending'),
    foot: fc.constantFrom('strict', 'friendly'),
    drawnTile: fc.constantFrom('may', 'must'),
    lastTileCall: fc.constantFrom(true, true, false),
  }),
  seed: fc.noBias(fc.nat()),
});

/** Any command but `close`, with numbers that are often right. */
function anyCommand(sitting: Sitting, { pick, int }: Random): Command {
  const { table } = sitting;
  const [at, seat] = [positionAt(table), int(0, table.seats.length)];
  const supports = {
    hand: pick([undefined, undefined, 'secret', 'open']),
    autoDraw: pick([false, true]),
    counting: pick([undefined, 'total']),
  };
  const guest = pick([0, ...[...table.knocking, ...table.screens].map(({ number }) => number)]);
  if (int(0, 3) > 0) {
    const caller = table.match && seatToCall(table.match);
    if (caller !== undefined && int(0, 1)) return { kind: 'move', at, event: { kind: 'call', by: caller } };
    return pick([
      nextCommand(sitting.news(pick(DEVICES))) ?? { kind: pick(['next-round', 'rematch']), at },
      { kind: 'move', at, event: { kind: pick(['draw', 'pass', 'skip', 'reveal', 'counted', 'call']), by: seat } },
      { kind: 'move', at, event: { kind: pick(['take-back', 'draw-the-rest', 'conceal']) } },
    ]);
  }
  return pick([
    { kind: 'knock', person: pick([undefined, { name: 'Guest', supports }, { name: 'Other', supports: {} }]) },
    { kind: pick(['admit', 'admit', 'admit', 'turn-away']), guest, seat },
    { kind: pick(['lend', 'give-back', 'give-back']), seat },
    { kind: 'supports', seat, supports },
    pick([{ kind: 'remove', seat }, { kind: 'leave' }, ...Array(4).fill({ kind: 'stop-knocking' })]),
  ]);
}

/** Whether the device had the right to a command that was accepted. */
function hadTheRight({ seats, match }: HubTable, by: string, command: Command): boolean {
  const owns = (seat) => seats[seat]?.device === by;
  if (['knock', 'stop-knocking', 'leave'].includes(command.kind)) return true;
  if (['admit', 'turn-away'].includes(command.kind)) return by === HOST;
  if (command.kind === 'supports') return owns(command.seat);
  if ('seat' in command) return by === HOST || owns(command.seat);
  const { kind, by: named } = command.event ?? {};
  const lastLaid = match!.game.rounds.at(-1)!.moves[match!.takeBackTo!]?.by;
  const seat = named ?? { conceal: match!.revealed, 'take-back': lastLaid }[kind];
  return seat === undefined ? by === HOST || [...seats.keys()].some(owns) : owns(seat) && !seats[seat].lent;
}

/** Plays with interference from every device. The stranger is the one who is never let in. */
function meddle({ seats, rules, seed }, onEntry: (sitting: Sitting) => void = () => {}): Sitting {
  const sitting = new Sitting(planOf(seats, rules), seed);
  const random = seededRandom(seed, 1);
  if (random.float() < 0.7)
    sitting.table.seats.forEach((one, seat) => isEmpty(one) && sitting.join(DEVICES[seat], seat));
  for (let tries = random.int(20, 400); tries > 0; tries--) {
    const [before, command] = [sitting.table, anyCommand(sitting, random)];
    const isStrangers = before.knocking.some(({ number, device }) => number === command.guest && device === STRANGER);
    if (random.float() < 0.25) sitting.step(random.float() < 0.5);
    else if (!isStrangers || command.kind !== 'admit') {
      // Every device tries the command, until one gets it accepted.
      const by = random.shuffle(DEVICES).find((device) => !sitting.send(device, command));
      if (by) expect(hadTheRight(before, by, command), `${by} sent ${JSON.stringify(command)}`).toBe(true);
    }
    if (sitting.table !== before) onEntry(sitting);
  }
  return sitting;
}

test('whatever is sent, nobody acts for another, and no device is told what it may not know', () => {
  const kinds = new Set();
  const judge = (sitting: Sitting) => {
    const { command } = JSON.parse(sitting.log.at(-1)!);
    if (command) kinds.add(command.event?.kind ?? command.kind);
    const told = (device) => JSON.stringify([sitting.news(device), glanceAt(sitting.table, device)]);
    expect(DEVICES.flatMap((device) => sitting.judge.leaksIn(told(device), device))).toEqual([]);
  };
  fc.assert(
    fc.property(anyGame, (game) => void meddle(game, judge)),
    { numRuns: 25 },
  );
  expect([...kinds]).toEqual(
    expect.arrayContaining(['take-back', 'call', 'conceal', 'counted', 'rematch', 'give-back', 'remove', 'leave']),
  );
});

test('whatever was sent, the game can be finished, and its log gives the same table again', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const sitting = meddle(game);
      sitting.table.seats.forEach((one, seat) => isEmpty(one) && sitting.send(HOST, { kind: 'lend', seat }));
      // With nobody left in a seat, the host asks for each round.
      const hostGoesOn = () => !sitting.send(HOST, { kind: 'next-round', at: positionAt(sitting.table) });
      while (sitting.step() || hostGoesOn()) expect(sitting.log.length).toBeLessThan(2000);
      expect(isFinished(sitting.table.match!.game)).toBe(true);
      expect(glanceAt(sitting.table, HOST)!.state).toBe('finished');

      const [{ plan, host, code }, ...entries] = sitting.log.map((body) => JSON.parse(body));
      expect(entries.reduce(advanceTable, openTable(plan, host, code))).toEqual(sitting.table);
    }),
    { numRuns: 40 },
  );
});
