import { clients } from '../../storage/shelves';

/** Sets the level that a client starts an activity at. */
export function setLevel(clientId: string, activity: string, level: number): void {
  void clients.update(clientId, ({ levels }) => ({ levels: { ...levels, [activity]: level } }));
}
