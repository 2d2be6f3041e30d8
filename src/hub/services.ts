import { deleteEmptiedEntries } from './caseloads/entries';
import { deleteExpiredInvitations } from './caseloads/invitations';
import { tidingsOfCaseloads } from './caseloads/members';
import { deleteClosedChannels, eraseExpiredChannels, tidingsOfChannels } from './channels/channels';
import { Logs } from './database/logs';
import type { Database } from './database/schema';
import { Followers, type Word } from './Followers';
import { Rates } from './limits';
import type { Think } from './tables/dueEntry';
import { Tables, type Rumor as TableRumor } from './tables/Tables';

const UPKEEP_MS = 4000;
const SWEEP_MS = 3_600_000;

/** What a process tells the others. */
export type Rumor = TableRumor | Word;

interface Tools {
  readonly database: Database;
  readonly think: Think;
  onTrouble(error: unknown): void;
}

/** What all the sockets of one process share. */
export interface Services extends Omit<Tools, 'think'> {
  readonly logs: Logs;
  readonly tables: Tables;
  readonly followers: Followers;
  readonly rates: Rates;
  hear(rumor: Rumor): void;
  /** Ends channels on time, and makes up for rumors that were lost. */
  keepUp(): Promise<void>;
  /** Deletes all that has had its time. */
  sweep(): Promise<void>;
  close(): Promise<void>;
}

export function openServices({ database, think, onTrouble }: Tools, spread: (rumor: Rumor) => void): Services {
  const logs = new Logs(database);
  const tables = new Tables({ logs, think, onTrouble }, spread);
  const followers = new Followers(spread);

  async function keepUp(): Promise<void> {
    await eraseExpiredChannels(database);
    for (const tidingsOf of [tidingsOfCaseloads, tidingsOfChannels]) {
      for (const tidings of await tidingsOf(database, followers.logs)) followers.hear({ tidings });
    }
  }

  async function sweep(): Promise<void> {
    await eraseExpiredChannels(database);
    await deleteClosedChannels(database);
    await deleteExpiredInvitations(database);
    await deleteEmptiedEntries(database);
    await tables.sweep();
  }

  const timers = [
    setInterval(() => void keepUp().catch(onTrouble), UPKEEP_MS),
    setInterval(() => void sweep().catch(onTrouble), SWEEP_MS),
  ];

  return {
    database,
    logs,
    tables,
    followers,
    rates: new Rates(),
    onTrouble,
    hear: (rumor) => ('tidings' in rumor || 'signal' in rumor ? followers.hear(rumor) : tables.hear(rumor)),
    keepUp,
    sweep: () => sweep().catch(onTrouble),
    close() {
      timers.forEach(clearInterval);
      return tables.close();
    },
  };
}
