import '../../storage/fakeStorage';
import { render, screen, waitFor } from '@testing-library/react';
import { ErrorBoundary } from 'react-error-boundary';
import { expect, test } from 'vitest';
import { useCare } from '../../../src/activities/runner/useCare';
import { newRecord } from '../../../src/session/session';
import { currentPlayer } from '../../../src/storage/players';
import { clients } from '../../../src/storage/shelves';
import { ClientKeeper } from '../../../src/therapy/session/ClientKeeper';

function Finished() {
  const care = useCare('run');
  return <p>{`${care?.kind} ${care?.hen}`}</p>;
}

async function finish(groupId?: string): Promise<string> {
  const { id } = (await clients.save({ name: 'Ana', picture: 'hen-0', hatched: { 0: '2020-01-01' } }))!;
  const record = newRecord({ id: 'today', clientId: id, startedAt: '2026-03-03T10:00:00.000Z', groupId }, []);
  render(
    <ErrorBoundary fallback={null}>
      <ClientKeeper seats={[{ number: 0, name: 'Ana', settings: {}, levels: {}, record, items: [] }]}>
        <Finished />
      </ClientKeeper>
    </ErrorBoundary>,
  );
  return id;
}

const flockOf = async (id: string) => Object.keys((await clients.get(id))?.hatched ?? {});

test('the next hen of the client’s own flock hatches, and none of the device’s player', async () => {
  const id = await finish();
  await screen.findByText('hatched 1', undefined, { timeout: 30_000 });
  await waitFor(async () => expect(await flockOf(id)).toEqual(['0', '1']), { timeout: 30_000 });
  expect(currentPlayer().hatched).toEqual({});
});

test('in a group no hen hatches for anybody', async () => {
  const id = await finish('group');
  screen.getByText('fed 0');
  expect([await flockOf(id), currentPlayer().hatched]).toEqual([['0'], {}]);
});
