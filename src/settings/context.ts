import { createContext, useContext, useLayoutEffect } from 'react';
import { DEFAULT_SETTINGS, type Settings, type SettingsChanges } from './schema';

/** Later layers win: the device, a client's (or a home link's) own, the visit's link, the seat whose turn it is. */
export const LAYERS = ['device', 'client', 'link', 'seat'] as const;
export type Layer = (typeof LAYERS)[number];

export interface SettingsControls {
  /** Changes the device's stored settings. */
  changeDevice(changes: SettingsChanges): void;
  setLayer(layer: Layer, changes: SettingsChanges | undefined): void;
}

export const SettingsContext = createContext<Settings>(DEFAULT_SETTINGS);
export const SettingsControlsContext = createContext<SettingsControls>({ changeDevice() {}, setLayer() {} });

export function useSettings(): Settings {
  return useContext(SettingsContext);
}

export function useSettingsControls(): SettingsControls {
  return useContext(SettingsControlsContext);
}

/** Applies a client's or a seat's settings to the whole page while the caller is on screen. */
export function useSettingsLayer(layer: 'client' | 'seat', changes: SettingsChanges | undefined): void {
  const { setLayer } = useSettingsControls();
  const written = JSON.stringify(changes ?? {});
  useLayoutEffect(() => {
    setLayer(layer, JSON.parse(written) as SettingsChanges);
    return () => setLayer(layer, undefined);
  }, [layer, written, setLayer]);
}
