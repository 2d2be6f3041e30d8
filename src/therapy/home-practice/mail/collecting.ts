import { onMember, type AsMember } from '../../../remote/sync/member';
import { onSyncStatus, syncStatus } from '../../../remote/sync/status';
import { assignments, clients } from '../../../storage/shelves';
import { watch } from '../../../storage/watch';
import { noteArrival, putArrivalsAway, recallArrivals } from './arrivals';
import { Collector } from './Collector';

interface Running {
  readonly hub: AsMember['hub'];
  look(): void;
  stop(): void;
}

let running: Running | undefined;
let started = false;

function run(member: AsMember): Running {
  let [wanted, busy, stopped] = [false, false, false];
  const collector = new Collector(member, (outcome) => stopped || noteArrival(outcome));

  async function look(): Promise<void> {
    wanted = true;
    if (busy) return;
    busy = true;
    while (wanted && !stopped) {
      wanted = false;
      // The records could not be read. The letters wait, and the next look tries again.
      await collector.round().catch(() => (collector.isStale = true));
    }
    busy = false;
  }

  const unwatch = watch(
    async () => [await clients.all(), await assignments.all()],
    () => {
      collector.isStale = true;
      void look();
    },
  );
  function stop(): void {
    stopped = true;
    unwatch();
  }
  return { hub: member.hub, look: () => void look(), stop };
}

/** From now on, results from home are filed whenever a synced caseload is open. It can be called again and again. */
export function collectResults(): void {
  if (started) return;
  started = true;
  onMember((member) => {
    if (running?.hub === member.hub) return running.look();
    running?.stop();
    recallArrivals(member.asMember.caseload);
    running = run(member);
  });
  onSyncStatus(() => {
    if (syncStatus().at === 'on') return;
    running?.stop();
    running = undefined;
    putArrivalsAway();
  });
}
