import '../../storage/fakeStorage';
import { fireEvent, screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import type { Syncing } from '../../../src/remote/sync/status';
import { DeviceList } from '../../../src/therapy/sync/DeviceList';
import { Standing } from '../../../src/therapy/sync/Standing';
import { show } from '../../ui/input/page';
import { pressUnhurriedly } from '../../unhurried';

const follower = vi.hoisted(() => ({
  ledger: { recheck: vi.fn(async () => {}) },
  syncer: { sync: async () => true },
}));
vi.mock('../../../src/remote/sync/following', () => ({ openFollower: () => follower }));

const PATIENT = { timeout: 30_000 };
const ON: Syncing = { at: 'on', waiting: 0, receiving: false, devicesWaiting: false, devices: [] };

beforeEach(pressUnhurriedly);

test('a device that knows of no damage can still read the hub’s copy again', async () => {
  show(<Standing sync={ON} />);
  fireEvent.click(await screen.findByRole('button', { name: 'Check the hub’s copy' }, PATIENT));
  await screen.findByText(/^Checked/, {}, PATIENT);
  expect(follower.ledger.recheck).toHaveBeenCalledOnce();
});

test('a device in trouble is not said to have synced, nor told to remove its namesake', async () => {
  const devices = [
    { id: 'first', name: 'Tablet', isThis: false, addedAt: 1, syncedAt: 2 },
    { id: 'this', name: 'Tablet', isThis: true, addedAt: 3, syncedAt: 4 },
  ];
  show(<DeviceList inTrouble devices={devices} />);
  const [own, other] = await screen.findAllByRole('listitem', {}, PATIENT);
  expect(own.textContent).not.toContain('Synced');
  expect(other.textContent).not.toContain('old entry');
});
