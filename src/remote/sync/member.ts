import { newListeners } from '../../storage/listeners';
import type { Connection } from '../connection';

/** What it takes to ask the hub for a synced caseload's mail. */
export interface AsMember {
  hub: Pick<Connection, 'ask'>;
  asMember: { caseload: string; token: string };
  /** The `owner` that stands for a client on the hub. */
  tagOf(clientId: string): string;
  /** Sends what has been saved, and gives whether the hub now has it all. Offline, it waits. */
  whenSent(): Promise<boolean>;
}

const listeners = newListeners<[member: AsMember]>();
let current: AsMember | undefined;

/**
 * Calls back whenever it is worth looking for mail: once the caseload has caught up with the hub, when a letter has
 * come, and every twenty seconds. After the caseload is locked, that member's requests are all `unavailable`.
 */
export function onMember(listener: (member: AsMember) => void): () => void {
  if (current) listener(current);
  return listeners.add(listener);
}

/** There is none until the open caseload has synced once. */
export const currentMember = (): AsMember | undefined => current;

export function announceMember(member: AsMember | undefined): void {
  current = member;
  if (member) listeners.tell(member);
}
