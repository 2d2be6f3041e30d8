import { useEffect, useMemo, useState, type ReactNode } from 'react';
import {
  DeviceSettingsContext,
  SettingsContext,
  SettingsControlsContext,
  type SettingsControls,
} from '../settings/context';
import {
  chosen,
  edited,
  inEffect,
  OwnSettingsSchema,
  without,
  type OwnSettings,
  type SettingsEdit,
} from '../settings/own';
import { DEFAULT_SETTINGS, settingsFromLink, type Settings, type SettingsChanges } from '../settings/schema';
import { onDeviceSettingsChange, readDeviceSettings, writeDeviceSettings } from '../storage/deviceSettings';
import { readForTab, writeForTab } from '../storage/local';
import { onAddressChange, readQuery } from '../ui/address';
import { usePlayersSettings } from './usePlayersSettings';

/** A link's settings last as long as the tab, reloads included. */
const VISIT_KEY = 'visit';

/** Later layers win: the device, a player's, a client's or a home link's own, the visit's link, the seat whose turn it is. */
interface Layers {
  readonly device: OwnSettings;
  readonly player?: OwnSettings;
  readonly client?: SettingsChanges;
  readonly link: OwnSettings;
  readonly seat?: SettingsChanges;
}

/** What is done on the settings screen must show, even where the link said otherwise. */
function linkAfter(link: OwnSettings, edit: SettingsEdit): OwnSettings {
  if (edit.kind === 'replace') return {};
  return edit.kind === 'choose' ? without(link, Object.keys(edit.changes)) : edited(link, edit);
}

/** The link has a say only in the settings that it names. */
function linkInEffect(link: OwnSettings): SettingsChanges {
  return Object.fromEntries(Object.entries(inEffect(link)).filter(([key]) => key in link));
}

/** A link that is opened again after a reload must not undo a starting point that was turned on over it. */
function linkOnOpening(): OwnSettings {
  return { ...readForTab(VISIT_KEY, OwnSettingsSchema), ...settingsFromLink(readQuery()) };
}

export function SettingsProvider({ children }: { children: ReactNode }): ReactNode {
  const [layers, setLayers] = useState<Layers>(() => ({ device: readDeviceSettings(), link: linkOnOpening() }));
  const { device, client, link, seat } = layers;
  const ofTheTurn = usePlayersSettings();
  const player = layers.player ?? ofTheTurn;

  useEffect(() => writeForTab(VISIT_KEY, link), [link]);
  useEffect(() => onDeviceSettingsChange(() => setLayers((last) => ({ ...last, device: readDeviceSettings() }))), []);
  useEffect(
    () =>
      onAddressChange((hash) => {
        const named = settingsFromLink(readQuery(hash));
        if (Object.keys(named).length > 0) setLayers((last) => ({ ...last, link: chosen(last.link, named) }));
      }),
    [],
  );

  const controls = useMemo<SettingsControls>(
    () => ({
      setLayer: (layer, changes) => setLayers((last) => ({ ...last, [layer]: changes })),
      changeDevice(edit) {
        const changed = edited(readDeviceSettings(), edit);
        writeDeviceSettings(changed);
        setLayers((last) => ({ ...last, device: changed, link: linkAfter(last.link, edit) }));
      },
    }),
    [],
  );
  const settings = useMemo<Settings>(() => {
    const beneath = { ...DEFAULT_SETTINGS, ...inEffect(device) };
    return { ...beneath, ...inEffect(player, beneath), ...client, ...linkInEffect(link), ...seat };
  }, [device, player, client, link, seat]);
  const forThisVisit = useMemo(() => chosen(device, linkInEffect(link)), [device, link]);

  return (
    <SettingsControlsContext value={controls}>
      <DeviceSettingsContext value={forThisVisit}>
        <SettingsContext value={settings}>{children}</SettingsContext>
      </DeviceSettingsContext>
    </SettingsControlsContext>
  );
}
