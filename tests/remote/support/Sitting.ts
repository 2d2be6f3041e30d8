import { nextCommand } from '../../../scripts/hub/Device';
import { henMove } from '../../../src/game/match/henMove';
import { moveEvent } from '../../../src/game/match/match';
import { lastRound } from '../../../src/game/rules/game';
import { presetRules, type Rules } from '../../../src/game/rules/houseRules';
import { writeDeal } from '../../../src/game/rules/record';
import { shuffleAndDeal } from '../../../src/game/rules/round';
import type { Command, Refusal, SeatEvent, TableNews, TablePlan } from '../../../src/remote/protocol';
import { advanceTable, dueAt, type TableEntry } from '../../../src/remote/table/advance';
import { newsFor } from '../../../src/remote/table/news';
import { openTable, positionAt, type HubTable } from '../../../src/remote/table/table';
import { seededRandom, type Random } from '../../../src/tiles/random';
import { Judge } from '../../hub/support/secrets';
import { planOf } from './plan';

export const TABLE = 'ab'.repeat(16);
/** The devices. No message has cause to hold any of these words. */
export const [HOST, ANA, BEN, TV, STRANGER] = ['dHost', 'dAna', 'dBen', 'dTv', 'dStranger'];
export const DEVICES = [HOST, ANA, BEN, TV, STRANGER];

/** A table and its log, with no hub: the test says when deals and hens' moves are made. */
export class Sitting {
  table: HubTable;
  readonly log: string[];
  readonly judge: Judge;
  private readonly random: Random;

  constructor(plan: TablePlan, seed = 1) {
    this.table = openTable(plan, HOST, '123456');
    this.log = [JSON.stringify({ plan, host: HOST, code: '123456' })];
    this.judge = new Judge(TABLE, this.log);
    this.random = seededRandom(seed);
  }

  get round() {
    return lastRound(this.table.match!.game);
  }

  add(entry: TableEntry): Refusal | undefined {
    const next = advanceTable(this.table, entry);
    if (typeof next === 'string') return next;
    this.table = next;
    this.log.push(JSON.stringify(entry));
    this.judge.add(entry);
  }

  send(by: string, command: Command) {
    return this.add({ by, command });
  }

  move(by: string, event: SeatEvent) {
    return this.send(by, { kind: 'move', at: positionAt(this.table), event });
  }

  /** Knocks and is let in: to a seat, or with none as the table. */
  join(device: string, seat?: number, supports = {}) {
    const person = seat === undefined ? undefined : { name: device.slice(1), supports };
    const knocked = this.send(device, { kind: 'knock', person });
    return knocked ?? this.send(HOST, { kind: 'admit', guest: this.table.knocks, seat });
  }

  news(device: string): TableNews {
    const news = newsFor(this.table, { device, hasRounds: false }, new Set(DEVICES));
    return { table: TABLE, number: this.log.length, ...news };
  }

  view(device: string) {
    return this.news(device).inside!.play!.view;
  }

  /** Does what the hub owes the table. Gives whether it owed anything. */
  makeDue(): boolean {
    const { table, random } = this;
    const due = dueAt(table);
    if (!due) return false;
    const refusal = this.add(
      due.kind === 'deal'
        ? { deal: writeDeal(shuffleAndDeal(table.rules, table.seats.length, random)), seed: random.int(1e8, 2e9) }
        : { due: moveEvent(due.kind === 'hen' ? henMove(table.match!) : due.move) },
    );
    if (refusal) throw new Error(`The hub's own entry was refused: ${refusal}`);
    return true;
  }

  /** Takes one step, by the hub or by the first device whose news offers one. Gives whether there was any. */
  step(forgetsToCall = false): boolean {
    if (this.makeDue()) return true;
    for (const device of DEVICES) {
      const command = nextCommand(this.news(device));
      if (!command) continue;
      if (forgetsToCall) delete command.event?.call;
      const refusal = this.send(device, command);
      if (refusal) throw new Error(`${JSON.stringify(command)} was offered, and refused: ${refusal}`);
      return true;
    }
    return false;
  }

  playUntil(done: () => unknown): this {
    while (!(this.table.match && done())) if (!this.step()) throw new Error('Play stopped first');
    return this;
  }
}

/** A game that has been dealt: the host, Ana and Ben, with a television. */
export function gameOfThree(rules: Partial<Rules> = {}, seed = 1): Sitting {
  const sitting = new Sitting(planOf('here remote remote', { ...presetRules('quick', 3), rounds: 2, ...rules }), seed);
  sitting.join(ANA, 1);
  sitting.join(BEN, 2);
  sitting.join(TV);
  sitting.makeDue();
  return sitting;
}
