import assert from 'node:assert/strict';
import { newToken } from '../../scripts/hub/Device';
import { HENS } from '../../src/game/match/hens';
import { moveEvent } from '../../src/game/match/match';
import { isFinished, lastRound } from '../../src/game/rules/game';
import { presetRules, type PresetName } from '../../src/game/rules/houseRules';
import { writeDeal } from '../../src/game/rules/record';
import { shuffleAndDeal } from '../../src/game/rules/round';
import { legalMoves } from '../../src/game/rules/view';
import type { Database } from '../../src/hub/database/schema';
import { deviceOf } from '../../src/hub/tables/TableRequests';
import type { SeatEvent, TablePlan } from '../../src/remote/protocol';
import { advanceTable, dueAt, type Opening, type TableEntry } from '../../src/remote/table/advance';
import { openTable, positionAt, type HubTable } from '../../src/remote/table/table';
import type { Random } from '../../src/tiles/random';

export const SEATS = 4;
/** The last two have ten rounds of double-nine. */
const PRESETS = ['family', 'quick', 'tin', 'classic'] as const;
/** How many different games of each preset the tables start from. */
const DEALS = 25;

/** The host has the first seat. Guests have the others, apart from the last ones, which go to `bots`. */
export function planFor(preset: PresetName, bots: readonly ('steady' | 'clever')[] = []): TablePlan {
  return {
    rules: presetRules(preset, SEATS),
    pace: 'instant',
    seats: HENS.slice(0, SEATS).map((hen, seat) => {
      const bot = bots[SEATS - 1 - seat];
      return { name: '', hen, supports: {}, ...(bot ? { bot } : { remote: seat > 0 }) };
    }),
  };
}

function nextEntry(table: HubTable, random: Random): TableEntry {
  const { match, rules, seats, host } = table;
  if (!match || dueAt(table)?.kind === 'deal') {
    return { deal: writeDeal(shuffleAndDeal(rules, SEATS, random)), seed: random.int(0, 2 ** 30) };
  }
  const [round, at] = [lastRound(match.game), positionAt(table)];
  if (round.ending) return { by: host, command: { kind: 'next-round', at } };
  const event = moveEvent(random.pick(legalMoves(round))) as SeatEvent;
  return { by: seats[round.turn]?.device ?? '', command: { kind: 'move', at, event } };
}

/** A whole game's log, in which `device-0` and so on stand for the seats' devices. */
interface WholeGame {
  readonly bodies: readonly string[];
  /** How many entries come before the first deal. */
  readonly lobby: number;
}

function wholeGame(preset: PresetName, random: Random): WholeGame {
  const opening: Opening = { plan: planFor(preset), host: 'device-0', code: '000000' };
  const bodies = [JSON.stringify(opening)];
  let table = openTable(opening.plan, opening.host, opening.code);
  function add(entry: TableEntry): void {
    const next = advanceTable(table, entry);
    assert(typeof next !== 'string', `An entry was refused: ${String(next)}`);
    table = next;
    bodies.push(JSON.stringify(entry));
  }
  for (let seat = 1; seat < SEATS; seat++) {
    add({ by: `device-${seat}`, command: { kind: 'knock', person: { name: `Guest ${seat}`, supports: {} } } });
    add({ by: opening.host, command: { kind: 'admit', guest: seat, seat } });
  }
  const lobby = bodies.length;
  while (!table.match || !isFinished(table.match.game)) add(nextEntry(table, random));
  return { bodies, lobby };
}

export interface PlayedTable {
  readonly table: string;
  /** One for each seat. */
  readonly tokens: readonly string[];
  readonly entries: number;
}

/** Stores tables of four people, each of which has come to a random point of its game. */
export async function storePlayedTables(database: Database, count: number, random: Random): Promise<PlayedTable[]> {
  const games = Array.from({ length: DEALS }, () => PRESETS.map((preset) => wholeGame(preset, random))).flat();
  const at = Math.floor(Date.now() / 1000);
  const stored = [];
  for (let index = 0; index < count; index++) {
    const { bodies, lobby } = games[index % games.length] as WholeGame;
    const [table, tokens] = [newToken(), Array.from({ length: SEATS }, newToken)];
    const devices = tokens.map((token) => deviceOf(table, token));
    const entries = bodies.slice(0, random.int(lobby + 1, bodies.length)).map((text, before) => {
      const body = text.replace(/device-(\d)/, (_, seat: string) => devices[Number(seat)] ?? '');
      return { log: table, number: before + 1, id: newToken(), body, at };
    });
    await database.insertInto('logs').values({ id: table, kind: 'table', code: null }).execute();
    await database.insertInto('entries').values(entries).execute();
    stored.push({ table, tokens, entries: entries.length });
  }
  return stored;
}
