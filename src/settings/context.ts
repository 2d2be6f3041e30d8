import { createContext, useContext, useLayoutEffect } from 'react';
import type { OwnSettings, SettingsEdit } from './own';
import { DEFAULT_SETTINGS, type Settings, type SettingsChanges } from './schema';

/** The layers that a screen can put over the device's settings. `player` replaces those of the player whose turn it is. */
type Layer = 'player' | 'client' | 'seat';

export interface SettingsControls {
  /** Changes the device's stored settings. */
  changeDevice(edit: SettingsEdit): void;
  setLayer(layer: Layer, changes: SettingsChanges | undefined): void;
}

export const SettingsContext = createContext<Settings>(DEFAULT_SETTINGS);
/** The device's settings as their form shows them, with those of the visit's link. */
export const DeviceSettingsContext = createContext<OwnSettings>({});
export const SettingsControlsContext = createContext<SettingsControls>({ changeDevice() {}, setLayer() {} });

export function useSettings(): Settings {
  return useContext(SettingsContext);
}

export function useSettingsControls(): SettingsControls {
  return useContext(SettingsControlsContext);
}

/** Applies a client's or a seat's settings to the whole page while the caller is on screen. */
export function useSettingsLayer(layer: Layer, changes: SettingsChanges | undefined): void {
  const { setLayer } = useSettingsControls();
  const written = JSON.stringify(changes ?? {});
  useLayoutEffect(() => {
    setLayer(layer, JSON.parse(written) as SettingsChanges);
    return () => setLayer(layer, undefined);
  }, [layer, written, setLayer]);
}
