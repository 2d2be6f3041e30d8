import { createHash } from 'node:crypto';
import * as v from 'valibot';
import {
  RequestSchema,
  type Answer,
  type Refusal,
  type Request,
  type Results,
  type ToDevice,
} from '../remote/protocol';
import { glanceAt } from '../remote/table/news';
import type { Logs } from './database/logs';
import { LIMITS, type Rates } from './limits';
import type { Tables } from './tables/Tables';

export interface Services {
  readonly logs: Logs;
  readonly tables: Tables;
  readonly rates: Rates;
  onTrouble(error: unknown): void;
}

interface Visitor {
  readonly socket: string;
  readonly token: string;
  readonly address: string;
  readonly send: ToDevice;
}

type Asked<Kind extends Request['kind']> = Extract<Request, { kind: Kind }>;
type Served<Kind extends Request['kind']> = Promise<Results[Kind] | Refusal>;

/** A token is kept only as this hash, which differs from table to table. */
export function deviceOf(table: string, token: string): string {
  return createHash('sha256').update(`${table} ${token}`).digest('hex').slice(0, 32);
}

/** Answers one socket's requests, in the order that they came. */
export class Visit {
  private queue: Promise<unknown> = Promise.resolve();
  private unwatch: (() => void) | undefined;

  constructor(
    private readonly visitor: Visitor,
    private readonly services: Services,
  ) {}

  async answer(sent: unknown): Promise<Answer> {
    // A request is counted as it arrives, and takes its place in the queue at once, so that `end` waits for it.
    const reading = this.read(sent);
    const served = await this.inTurn(async () => {
      const request = await reading;
      return typeof request === 'string' ? request : this.serve(request);
    });
    return typeof served === 'string' ? { ok: false, refusal: served } : { ok: true, ...served };
  }

  /** Settles once the requests in hand have been answered. */
  async end(): Promise<void> {
    await this.queue;
    this.unwatch?.();
    this.unwatch = undefined;
  }

  private async read(sent: unknown): Promise<Request | Refusal> {
    const { rates } = this.services;
    const { socket, address } = this.visitor;
    // A socket that is over its own rate uses up nothing of its neighbors'.
    if (!(await rates.allows('requestsPerSocket', socket)) || !(await rates.allows('requestsPerAddress', address))) {
      return 'tooFast';
    }
    try {
      if (Buffer.byteLength(JSON.stringify(sent)) > LIMITS.requestBytes) return 'tooLarge';
      return v.parse(RequestSchema, sent);
    } catch {
      return 'malformed';
    }
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result | Refusal> {
    const done = this.queue.then(work).catch((error: unknown) => {
      this.services.onTrouble(error);
      return 'unavailable' as const;
    });
    this.queue = done;
    return done;
  }

  private deviceAt(table: string): string {
    return deviceOf(table, this.visitor.token);
  }

  private serve(request: Request): Served<Request['kind']> {
    switch (request.kind) {
      case 'open':
        return this.open(request);
      case 'find':
        return this.find(request);
      case 'watch':
        return this.watch(request);
      case 'glance':
        return this.glance(request);
      case 'send':
        return this.send(request);
      case 'react':
        return this.react(request);
    }
  }

  private async open({ table, plan }: Asked<'open'>): Served<'open'> {
    const { rates, tables } = this.services;
    const open = (): Promise<boolean | Refusal> => tables.open(table, this.deviceAt(table), plan);
    const opened = await rates.ration('tablesPerAddress', this.visitor.address, open, (isNew) => isNew === true);
    if (opened === 'overRate') return 'tooManyTables';
    return typeof opened === 'string' ? opened : {};
  }

  private async find({ code }: Asked<'find'>): Served<'find'> {
    const { rates, logs } = this.services;
    const find = (): Promise<string | undefined> => logs.withCode(code);
    const table = await rates.ration('wrongCodesPerAddress', this.visitor.address, find, (found) => !found);
    if (table === 'overRate') return 'tooManyCodes';
    return table ? { table } : 'noTable';
  }

  private async watch({ table }: Asked<'watch'>): Served<'watch'> {
    const watcher = { device: this.deviceAt(table), send: this.visitor.send };
    const unwatch = await this.services.tables.watch(table, watcher);
    this.unwatch?.();
    this.unwatch = unwatch;
    return unwatch ? {} : 'noTable';
  }

  private async glance({ tables }: Asked<'glance'>): Served<'glance'> {
    // Each table costs a reading of its log.
    if (!(await this.services.rates.allows('requestsPerAddress', this.visitor.address, tables.length)))
      return 'tooFast';
    const glances = [];
    for (const id of tables) {
      const table = (await this.services.tables.refereeOf(id, true))?.table;
      glances.push(table ? glanceAt(table, this.deviceAt(id)) : null);
    }
    return { glances };
  }

  private async send({ table, id, command }: Asked<'send'>): Served<'send'> {
    const { rates, tables } = this.services;
    const by = this.deviceAt(table);
    if (command.kind === 'knock' && !(await rates.allows('knocksPerDevice', by))) return 'tooFast';
    const referee = await tables.refereeOf(table);
    const unattended = (command.kind === 'lend' && tables.isUnattended(table, command.seat)) || undefined;
    const outcome = referee ? await referee.submit(id, { by, command, unattended }) : 'noTable';
    return typeof outcome === 'string' ? outcome : { number: outcome };
  }

  private async react({ table, seat, reaction }: Asked<'react'>): Served<'react'> {
    const { rates, tables } = this.services;
    const device = this.deviceAt(table);
    if ((await tables.refereeOf(table))?.table?.seats[seat]?.device !== device) return 'notYourSeat';
    if (!(await rates.allows('reactionsPerDevice', device))) return 'tooFast';
    tables.react({ table, seat, reaction });
    return {};
  }
}
