import { act, renderHook } from '@testing-library/react';
import { useState, type ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Match } from '../../../src/game/match/match';
import type { TurnReport } from '../../../src/game/match/turnItem';
import { lastRound } from '../../../src/game/rules/game';
import { usePlay } from '../../../src/game/screens/play/usePlay';
import { SettingsContext } from '../../../src/settings/context';
import { DEFAULT_SETTINGS, type SettingsChanges } from '../../../src/settings/schema';
import { tileOf } from '../../../src/tiles/tile';
import { translators } from '../../words/translators';
import { position } from '../support/position';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));

function seated(changes: SettingsChanges = {}) {
  const round = position('6-6 6-1', '6-2 3-4 | 6-3 5-5', '0-0', { lastTileCall: changes.input !== undefined });
  const players = [{ name: 'A' }, { name: 'B', bot: 'steady' }];
  const dealt: Match = { game: { rules: round.rules, players, rounds: [round] }, seed: 1, supports: [], counted: [] };
  const settings = { ...DEFAULT_SETTINGS, speech: 'off' as const, effects: 'off' as const, ...changes };
  const reports: TurnReport[] = [];
  const wrapper = ({ children }: { children: ReactNode }) => (
    <I18nextProvider i18n={translators.en}>
      <SettingsContext value={settings}>{children}</SettingsContext>
    </I18nextProvider>
  );
  const { result, rerender } = renderHook(
    (held: boolean) => {
      const [match, onChange] = useState(dealt);
      const { turn } = usePlay({ match, onChange, held, onTurn: (report) => reports.push(report) });
      return { turn, moves: lastRound(match.game).moves.slice(round.moves.length) };
    },
    { wrapper, initialProps: false },
  );
  return { result, hold: rerender, reports };
}

test("a person's turn is reported with its misfits and hints, and without the time that it was held", async () => {
  const { result, hold, reports } = seated();
  await pass(1000);
  act(() => result.current.turn.pick(tileOf(3, 4), 'touch'));
  hold(true);
  await pass(60_000);
  hold(false);
  await pass(500);
  act(() => result.current.turn.hint());
  act(() => result.current.turn.place(result.current.turn.hinted, 'touch'));
  await pass(5000);

  expect(result.current.moves.map(({ by }) => by)).toEqual([0, 1]);
  expect(reports).toMatchObject([{ seat: 0, ms: 1500, hints: 1, misfits: [{ tile: { id: '3-4' }, ms: 1000 }] }]);
});

test('by switch, one pick lays a tile that has one way to go and makes its call; a held bot waits', async () => {
  const { result, hold } = seated({ input: 'one-switch' });
  act(() => result.current.turn.pick(tileOf(2, 6), 'one-switch'));
  hold(true);
  await pass(60_000);
  expect(result.current.moves).toMatchObject([{ tile: { id: '2-6' }, call: true }]);
});

test('a cue comes unasked after the set delay', async () => {
  const { result } = seated({ cueDelay: 5 });
  await pass(4900);
  expect(result.current.turn.selected).toBeUndefined();
  await pass(200);
  expect(result.current.turn.selected?.id).toBe('2-6');
});
