import { beforeEach, expect, test } from 'vitest';
import { hasBeenIn, keepKnock, keepSeats, keepTable, keptSupports, keptTables } from '../../../src/remote/keptTables';
import { listTables } from '../../../src/remote/lobby/glances';
import type { Glance, SeatNews } from '../../../src/remote/protocol';
import stored from '../../fixtures/kept-tables-v1.json';

const ID = '0123456789abcdef0123456789abcdef';
const OTHER = 'f'.repeat(32);
const HOUR = 3_600_000;
const seat = (name: string, held: SeatNews['held']): SeatNews => ({ name, held, lent: false, away: false });

beforeEach(() => {
  localStorage.clear();
  for (const [key, value] of Object.entries(stored)) localStorage.setItem(`chicken-yard/${key}`, JSON.stringify(value));
});

test('a version 1 table is read, and keeping another leaves it alone', () => {
  keepTable(OTHER, {});
  expect(keptTables().find(({ id }) => id === ID)).toEqual({ id: ID, ...stored[`table/${ID}`] });
  expect(keptTables()).toHaveLength(2);
});

test('a damaged table is still listed', () => {
  localStorage.setItem(`chicken-yard/table/${ID}`, '{');
  expect(keptTables()).toMatchObject([{ id: ID, supports: {} }]);
});

test('a seat’s supports come with its person, and go when the seat does', () => {
  keepSeats(ID, [seat('Mia', 'mine'), seat('Gran', 'other'), seat('Leo', 'mine')]);
  expect(keptSupports(ID)).toEqual({ ...stored[`table/${ID}`].supports, 2: stored['table-joiner'].further.supports });
  keepSeats(ID, [seat('Mia', 'other'), seat('Gran', 'other'), seat('Leo', 'mine')]);
  expect(Object.keys(keptSupports(ID))).toEqual(['2']);
});

test('a knock stays on Home for a day, and is a place at the table only once it is answered', () => {
  keepKnock(OTHER);
  const statesAfter = (hours: number) =>
    listTables(keptTables(), new Map([ID, OTHER].map((id) => [id, null])), Date.now() + hours * HOUR).map(
      ({ state }) => state,
    );
  expect([statesAfter(1), statesAfter(25), hasBeenIn(OTHER)]).toEqual([['asked'], [], false]);
  keepSeats(OTHER, [seat('Mia', 'other'), seat('Gran', 'mine')]);
  expect([statesAfter(1), hasBeenIn(OTHER)]).toEqual([[], true]);
});

function listed(tables: Record<string, [Glance['state'] | null | undefined, overAt?: number]>, now: number) {
  const entries = Object.entries(tables);
  const kept = entries.map(([id, [, overAt]]) => ({
    version: 1 as const,
    id,
    since: 0,
    names: [],
    supports: {},
    overAt,
  }));
  const answered = entries.filter(([, [state]]) => state !== undefined);
  const glances = new Map(answered.map(([id, [state]]) => [id, state && { state, players: [], knocking: 0 }]));
  return listTables(kept, glances, now).map(({ id, overAt }) => [id, overAt]);
}

test('Home puts your turn first, drops what is gone or a day over, and keeps what it could not ask about', () => {
  const tables = listed(
    {
      justOver: ['finished'],
      longOver: ['finished', 0],
      fastClock: ['finished', 9000 * HOUR],
      gone: [null],
      unasked: [undefined, 0],
      rematched: ['waiting', 0],
      mine: ['yourTurn'],
    },
    25 * HOUR,
  );
  expect(tables).toEqual([
    ['mine', undefined],
    ['rematched', undefined],
    ['unasked', 0],
    ['justOver', 25 * HOUR],
    ['fastClock', 25 * HOUR],
  ]);
});
