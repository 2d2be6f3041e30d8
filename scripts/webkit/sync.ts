import { onTwoDevices } from './hub';
import { addFirstClient, choosePassphrase, choosePin, goOn, NAME, untilShown } from './lock';
import type { Check } from './tab';

export const sync: Check = (tab, snap) =>
  onTwoDevices(tab, async (first, second) => {
    const code = await addFirstClient(first);
    await first.waitFor('[data-sync=synced]');

    await second.open('/therapist');
    await second.press('I have a recovery code');
    await second.type('[data-lock] textarea', code);
    await goOn(second);
    await choosePassphrase(second);
    await choosePin(second);
    await second.press('Go to the caseload');
    await untilShown(second, NAME);
    await snap('recovered');
  });
