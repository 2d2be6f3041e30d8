import { EventEmitter } from 'node:events';
import { io } from 'socket.io-client';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { connect, type Connection } from '../../../src/remote/connection';

vi.mock('socket.io-client');

let connection: Connection;
beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  connection.close();
  vi.useRealTimers();
});

/** A connection over a socket that never gets an answer. */
function connected(state: { connected: boolean; active: boolean }) {
  const socket = Object.assign(new EventEmitter(), state, {
    connect: vi.fn(),
    disconnect: () => socket,
    io: { engine: { close: vi.fn() } },
    timeout: (ms: number) => ({ emitWithAck: () => new Promise((_, fail) => setTimeout(fail, ms)) }),
  });
  vi.mocked(io).mockReturnValue(socket as never);
  const line = vi.fn();
  connection = connect({ line });
  return { socket, line };
}

test.each([
  ['disconnect', 'io server disconnect', 'lost'],
  ['connect_error', { message: 'crowded' }, 'crowded'],
  ['connect_error', { message: 'Invalid namespace' }, 'lost'],
])('a socket that the hub ends with %s %j tries again', (event, why, shown) => {
  const { socket, line } = connected({ connected: false, active: false });
  socket.emit(event, why);
  expect(line).toHaveBeenLastCalledWith(shown);
  vi.advanceTimersByTime(5000);
  expect(socket.connect).toHaveBeenCalledOnce();
});

test('a device that wakes gives up a line that has died without a sound', async () => {
  const { socket } = connected({ connected: true, active: true });
  document.dispatchEvent(new Event('visibilitychange'));
  await vi.advanceTimersByTimeAsync(3000);
  expect(socket.io.engine.close).toHaveBeenCalledOnce();
});

test('a device that comes online connects at once, unless it has left the table', () => {
  const { socket } = connected({ connected: false, active: true });
  window.dispatchEvent(new Event('online'));
  connection.close();
  window.dispatchEvent(new Event('online'));
  expect(socket.connect).toHaveBeenCalledOnce();
});

test('a damaged token is replaced, since the hub would refuse it for ever', () => {
  localStorage.setItem('chicken-yard/hub-token', JSON.stringify({ version: 1, token: 'short' }));
  connected({ connected: false, active: true });
  expect(vi.mocked(io).mock.lastCall?.[1]).toMatchObject({ auth: { token: expect.stringMatching(/^[0-9a-f]{32}$/) } });
});
