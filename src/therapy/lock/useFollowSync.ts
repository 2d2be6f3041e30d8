import { useLayoutEffect } from 'react';
import { followCaseload } from '../../remote/sync/following';
import { browserName, isInstalled, systemName } from '../../ui/install/device';
import { useWords } from '../../words/useWords';

/** What this device is called in the list of devices, until it is renamed. */
export function useDeviceName(): string {
  const { t } = useWords();
  const browser = isInstalled() ? t('sync.device.app') : (browserName() ?? t('sync.device.browser'));
  const system = systemName();
  return system ? t('sync.device.named', { browser, system }) : browser;
}

/** Once a caseload has been opened, it syncs on every screen for as long as its key is in memory. */
export function useFollowSync(isOpen: boolean): void {
  const name = useDeviceName();
  useLayoutEffect(() => {
    if (isOpen) followCaseload(() => name);
  }, [isOpen, name]);
}
