import { renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import { hatchedHens } from '../../src/activities/flock';
import { recall } from '../../src/session/screens/free-play/remembered';
import { SettingsProvider } from '../../src/app/SettingsProvider';
import { useHandOrder } from '../../src/game/screens/play/useHandOrder';
import { useSettings } from '../../src/settings/context';
import { currentPlayer } from '../../src/storage/players';
import device from '../fixtures/device-v1.json';

test('a device’s settings, levels, chickens and hand order of version 1 open whole', () => {
  for (const [key, text] of Object.entries(device)) localStorage.setItem(key, text);
  const settings = renderHook(useSettings, { wrapper: SettingsProvider }).result.current;
  expect(settings).toMatchObject({ size: 'large', theme: 'contrast', scanTime: 2.5 });
  expect(recall('number-finding')).toEqual({ level: 4, changes: { anchor: 'left' }, automatic: false });
  expect(hatchedHens(currentPlayer())).toEqual([0, 1, 2]);
  expect(renderHook(useHandOrder).result.current[0]).toBe('pips');
});
