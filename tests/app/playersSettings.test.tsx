import { act, fireEvent, renderHook } from '@testing-library/react';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { SettingsProvider } from '../../src/app/SettingsProvider';
import { matchFrom } from '../../src/game/match/setup';
import { seatOf } from '../../src/game/match/seating';
import { loadSetup, saveSetup } from '../../src/game/screens/savedSetup';
import { useSeatedPlayers } from '../../src/game/screens/useSeatedPlayers';
import { useSettings } from '../../src/settings/context';
import { writeDeviceSettings } from '../../src/storage/deviceSettings';
import { allPlayers, currentPlayer, giveTurnTo, updatePlayer } from '../../src/storage/players';
import { addPlayer, deletePlayer } from '../../src/storage/roster';
import { goTo } from '../../src/ui/address';

let leo: string;
const open = (address: string) => act(() => goTo(address));
const shown = <Result,>(hook: () => Result) => renderHook(hook, { wrapper: SettingsProvider }).result;

beforeEach(() => {
  localStorage.clear();
  goTo('/');
  writeDeviceSettings({ size: 'large', theme: 'contrast' });
  updatePlayer('first', { settings: { size: 'huge', lang: 'es' } });
  leo = addPlayer({ name: 'Leo' })!;
});

test('a player’s settings lie over the device’s wherever they play, and nowhere else', () => {
  const settings = shown(useSettings);
  for (const address of ['/', '/yard', '/path', '/activity/sorting', '/together', '/new-game', '/play', '/learn']) {
    open(address);
    expect(settings.current, address).toMatchObject({ size: 'huge', lang: 'es', theme: 'contrast' });
  }
  for (const address of ['/settings', '/therapist/data', '/session', '/practice', '/print', '/players/first/edit']) {
    open(address);
    expect(settings.current.size, address).toBe('large');
    expect(settings.current.lang, address).not.toBe('es');
  }
  open('/');
  act(() => giveTurnTo(leo));
  expect(settings.current.size).toBe('large');
});

test('another tab’s change of turn waits until this one is back at Home', () => {
  const settings = shown(useSettings);
  open('/activity/sorting');
  act(() => {
    localStorage.setItem('chicken-yard/players/turn', JSON.stringify(leo));
    dispatchEvent(new StorageEvent('storage', { key: 'chicken-yard/players/turn' }));
  });
  expect([currentPlayer().id, settings.current.size]).toEqual(['first', 'huge']);
  open('/');
  expect([currentPlayer().id, settings.current.size]).toEqual([leo, 'large']);
});

test('at a shared table, each player’s settings belong to their seat alone', () => {
  const match = matchFrom({ ...loadSetup(), seats: allPlayers().map((one) => seatOf(one)) }, 1, () => 'Mia');
  open('/play');
  const table = shown(() => ({ seats: useSeatedPlayers(match).supports, size: useSettings().size }));
  expect(table.current.size).toBe('large');
  expect(table.current.seats.map(({ settings }) => settings)).toEqual([{ size: 'huge', lang: 'es' }, {}]);
});

test('a seat’s supports stay with its player', () => {
  const setup = loadSetup();
  const [own, hen] = setup.seats;
  saveSetup({ ...setup, seats: [{ ...own!, supports: { ...own!.supports, autoDraw: true } }, hen!] });
  giveTurnTo(leo);
  saveSetup(loadSetup());
  expect(loadSetup().seats[0]!.supports).toEqual({ player: leo });
  giveTurnTo('first');
  expect(loadSetup().seats[0]!.supports).toEqual({ player: 'first', autoDraw: true });
});

test('a player who is deleted in another tab is sent Home from her own screens, and a game goes on', () => {
  shown(useSettings);
  for (const [address, after] of [
    ['/path', '#/'],
    ['/yard', '#/'],
    ['/activity/sorting', '#/'],
    ['/play', '#/play'],
  ] as const) {
    let id = '';
    act(() => giveTurnTo((id = addPlayer()!)));
    open(address);
    act(() => void deletePlayer(id));
    expect(location.hash, address).toBe(after);
  }
});

test('a player’s own switch goes wherever it leads her, and not where a hand leads', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  updatePlayer('first', { settings: { size: 'huge', input: 'two-switch', stepKey: 'a' } });
  const settings = shown(useSettings);
  const wait = () => act(() => void vi.advanceTimersByTime(1000));
  const touch = () => [fireEvent.pointerDown(document.body), fireEvent.pointerUp(document.body)];
  for (const leave of [() => open('/score-pad'), () => open('/therapist'), () => act(() => giveTurnTo(leo))]) {
    wait();
    leave();
    wait();
    expect(settings.current).toMatchObject({ size: 'large', input: 'two-switch', stepKey: 'a' });
    touch();
    wait();
    expect(settings.current.input).toBe('touch');
    open('/');
    act(() => giveTurnTo('first'));
  }
  wait();
  touch();
  open('/players');
  wait();
  expect(settings.current.input).toBe('touch');
});
