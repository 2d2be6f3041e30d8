import { useEffect, useMemo, useState, type ReactNode } from 'react';
import * as v from 'valibot';
import {
  LAYERS,
  SettingsContext,
  SettingsControlsContext,
  type Layer,
  type SettingsControls,
} from '../settings/context';
import {
  DEFAULT_SETTINGS,
  settingsFromLink,
  SettingsChangesSchema,
  type Settings,
  type SettingsChanges,
} from '../settings/schema';
import { onLocalChange, readForTab, readLocalOr, writeForTab, writeLocal } from '../storage/local';
import { onAddressChange, readQuery } from '../ui/address';

const DEVICE_KEY = 'settings';
/** A link's settings last as long as the tab, reloads included. */
const VISIT_KEY = 'visit';
const StoredSchema = v.object({ version: v.literal(1), changes: SettingsChangesSchema });

function readDevice(): SettingsChanges {
  return readLocalOr(DEVICE_KEY, StoredSchema, { version: 1, changes: {} }).changes;
}

export function SettingsProvider({ children }: { children: ReactNode }): ReactNode {
  const [layers, setLayers] = useState<Partial<Record<Layer, SettingsChanges>>>(() => ({
    device: readDevice(),
    link: { ...readForTab(VISIT_KEY, SettingsChangesSchema), ...settingsFromLink(readQuery()) },
  }));

  useEffect(() => writeForTab(VISIT_KEY, layers.link), [layers.link]);
  useEffect(() => onLocalChange(DEVICE_KEY, () => setLayers((last) => ({ ...last, device: readDevice() }))), []);
  useEffect(
    () =>
      onAddressChange((hash) => {
        const named = settingsFromLink(readQuery(hash));
        if (Object.keys(named).length > 0) setLayers((last) => ({ ...last, link: { ...last.link, ...named } }));
      }),
    [],
  );

  const controls = useMemo<SettingsControls>(
    () => ({
      setLayer: (layer, changes) => setLayers((last) => ({ ...last, [layer]: changes })),
      changeDevice(changes) {
        const device = { ...readDevice(), ...changes };
        writeLocal(DEVICE_KEY, { version: 1, changes: device });
        setLayers((last) => {
          // What is chosen now must show, even where the link said otherwise.
          const link = Object.fromEntries(Object.entries(last.link ?? {}).filter(([key]) => !(key in changes)));
          return { ...last, device, link };
        });
      },
    }),
    [],
  );
  const settings = useMemo<Settings>(
    () => Object.assign({}, DEFAULT_SETTINGS, ...LAYERS.map((layer) => layers[layer])),
    [layers],
  );

  return (
    <SettingsControlsContext value={controls}>
      <SettingsContext value={settings}>{children}</SettingsContext>
    </SettingsControlsContext>
  );
}
