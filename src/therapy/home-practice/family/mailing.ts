import { newToken } from '../../../storage/id';
import { newListeners } from '../../../storage/listeners';
import { knownHub } from '../../../ui/hubInfo';
import { keptPlans, mailOf } from './diary';
import { mailDays } from './letters';

const listeners = newListeners();
let [wanted, busy] = [false, false];

/** Whether a plan's results go through a mailbox, as far as this device last heard. */
export const goesByItself = (planId: string): boolean => Boolean(knownHub() && mailOf(planId)?.open);

/** Calls back when the hub has answered for a plan. Gives a way to stop. */
export const onMailNews = listeners.add;

async function mailAll(): Promise<void> {
  const { connect } = await import('../../../remote/connection');
  // While the device is offline, a request waits for the line to come back.
  const hub = connect({}, { token: newToken() });
  try {
    while (wanted) {
      wanted = false;
      for (const { id, key } of keptPlans()) {
        if (key) await mailDays(hub, id, key);
        listeners.tell();
      }
    }
  } finally {
    hub.close();
  }
}

/** Sends whatever the hub lacks. A plan without a key is never sent, since it could not be encrypted. */
export function mailResults(): void {
  if (!knownHub() || !keptPlans().some(({ key }) => key)) return;
  wanted = true;
  if (busy) return;
  busy = true;
  void mailAll()
    // The days stay unsent, and the next call tries again.
    .catch(() => (wanted = false))
    .then(() => {
      busy = false;
      if (wanted) mailResults();
    });
}
