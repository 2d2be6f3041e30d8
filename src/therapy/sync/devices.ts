import type { SyncedDevice } from '../../remote/sync/status';

/** A browser that lost its data joins as a new device. Its old entry has the same name, and has not synced since. */
export function earlierSelves(devices: readonly SyncedDevice[]): SyncedDevice[] {
  const self = devices.find(({ isThis }) => isThis);
  return devices.filter(
    ({ isThis, name, syncedAt }) => !isThis && name === self?.name && syncedAt !== undefined && syncedAt < self.addedAt,
  );
}

const MINUTE_MS = 60_000;
const UNITS = [
  ['day', 24 * 60 * MINUTE_MS],
  ['hour', 60 * MINUTE_MS],
  ['minute', MINUTE_MS],
] as const;

/** Such as “3 hours ago”. Under a minute there is nothing to say. */
export function timeAgo(ms: number, language: string): string | undefined {
  const [unit, length] = UNITS.find(([, length]) => ms >= length) ?? [];
  return unit && length ? new Intl.RelativeTimeFormat(language).format(-Math.floor(ms / length), unit) : undefined;
}
