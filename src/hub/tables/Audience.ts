import type { Reacted, ToDevice } from '../../remote/protocol';
import { newsFor, roundsKey } from '../../remote/table/news';
import { isLetIn, type HubTable } from '../../remote/table/table';

/** A process that has not been heard from for this long has died, and its devices are away. */
const SILENCE_MS = 12_000;

/** A socket at one table. */
export interface Watcher {
  readonly device: string;
  readonly send: ToDevice;
}

/** Who has a table open, on this process and on the others. */
export class Audience {
  /** Each watcher here, with what its last news told of and the finished rounds that it has been sent. */
  private readonly here = new Map<Watcher, { told?: string; rounds?: string | undefined }>();
  private readonly elsewhere = new Map<string, { devices: readonly string[]; heardAt: number }>();

  get devicesHere(): string[] {
    return [...this.here.keys()].map(({ device }) => device);
  }

  get present(): Set<string> {
    return new Set([...this.devicesHere, ...[...this.elsewhere.values()].flatMap(({ devices }) => devices)]);
  }

  add(watcher: Watcher): void {
    this.here.set(watcher, {});
  }

  remove(watcher: Watcher): void {
    this.here.delete(watcher);
  }

  /** Gives whether this is news. */
  hear(process: string, devices: readonly string[]): boolean {
    const before = this.elsewhere.get(process)?.devices ?? [];
    this.elsewhere.set(process, { devices, heardAt: performance.now() });
    return before.join() !== devices.join();
  }

  /** Gives whether any device was lost with them. */
  forgetSilentProcesses(): boolean {
    const silent = [...this.elsewhere].filter(([, { heardAt }]) => performance.now() - heardAt > SILENCE_MS);
    for (const [process] of silent) this.elsewhere.delete(process);
    return silent.some(([, { devices }]) => devices.length > 0);
  }

  /** Tells each watcher who has not heard it yet. The comings and goings of strangers are no news. */
  tell(id: string, number: number, table: HubTable): void {
    const { present } = this;
    const rounds = roundsKey(table);
    const known = [{ device: table.host }, ...table.seats, ...table.knocking, ...table.screens];
    const told = [number, ...known.map(({ device }) => device !== null && present.has(device))].join();
    for (const [watcher, sent] of this.here) {
      if (sent.told === told) continue;
      const news = newsFor(table, { device: watcher.device, hasRounds: sent.rounds === rounds }, present);
      this.here.set(watcher, { told, rounds: news.inside && rounds });
      watcher.send.news({ table: id, number, ...news });
    }
  }

  passOn(reacted: Reacted, table: HubTable): void {
    for (const { device, send } of this.here.keys()) if (isLetIn(table, device)) send.reaction(reacted);
  }
}
