import type { Refusal } from '../../remote/protocol';
import { glanceAt } from '../../remote/table/news';
import { hashOf } from '../hashOf';
import type { Asked, Served, Services, Visitor } from '../serving';

/** A token is kept only as this hash, which differs from table to table. */
export const deviceOf = (table: string, token: string): string => hashOf(`${table} ${token}`);

/** One socket's requests about tables. */
export class TableRequests {
  private unwatch: (() => void) | undefined;

  constructor(
    private readonly visitor: Visitor,
    private readonly services: Services,
  ) {}

  async open({ table, plan }: Asked<'open'>): Served<'open'> {
    const { rates, tables } = this.services;
    const open = (): Promise<boolean | Refusal> => tables.open(table, this.deviceAt(table), plan);
    const opened = await rates.ration('tablesPerAddress', this.visitor.address, open, (isNew) => isNew === true);
    if (opened === 'overRate') return 'tooManyTables';
    return typeof opened === 'string' ? opened : {};
  }

  async find({ code }: Asked<'find'>): Served<'find'> {
    const { rates, logs } = this.services;
    const find = (): Promise<string | undefined> => logs.withCode(code);
    const table = await rates.ration('wrongCodesPerAddress', this.visitor.address, find, (found) => !found);
    if (table === 'overRate') return 'tooManyCodes';
    return table ? { table } : 'noTable';
  }

  async watch({ table }: Asked<'watch'>): Served<'watch'> {
    const watcher = { device: this.deviceAt(table), send: this.visitor.send };
    const unwatch = await this.services.tables.watch(table, watcher);
    this.unwatch?.();
    this.unwatch = unwatch;
    return unwatch ? {} : 'noTable';
  }

  async glance({ tables }: Asked<'glance'>): Served<'glance'> {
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

  async send({ table, id, command }: Asked<'send'>): Served<'send'> {
    const { rates, tables } = this.services;
    const by = this.deviceAt(table);
    if (command.kind === 'knock' && !(await rates.allows('knocksPerDevice', by))) return 'tooFast';
    const referee = await tables.refereeOf(table);
    const unattended = (command.kind === 'lend' && tables.isUnattended(table, command.seat)) || undefined;
    const outcome = referee ? await referee.submit(id, { by, command, unattended }) : 'noTable';
    return typeof outcome === 'string' ? outcome : { number: outcome };
  }

  async react({ table, seat, reaction }: Asked<'react'>): Served<'react'> {
    const { rates, tables } = this.services;
    const device = this.deviceAt(table);
    if ((await tables.refereeOf(table))?.table?.seats[seat]?.device !== device) return 'notYourSeat';
    if (!(await rates.allows('reactionsPerDevice', device))) return 'tooFast';
    tables.react({ table, seat, reaction });
    return {};
  }

  end(): void {
    this.unwatch?.();
    this.unwatch = undefined;
  }

  private deviceAt(table: string): string {
    return deviceOf(table, this.visitor.token);
  }
}
