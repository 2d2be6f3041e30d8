import { useMemo, useState, type ReactNode } from 'react';
import { FLOCK_SIZE } from '../../activities/flock';
import { KeeperContext, type Keeper } from '../../activities/runner/keeper';
import type { OpenSession } from '../../session/session';
import { keepsakesOf, type Keepsakes } from '../../storage/records/keepsakes';
import { clients } from '../../storage/shelves';
import { useRead } from '../../ui/useRead';

/** A group's hens are nobody's. All nine are there, so that finishing feeds one and hatches none. */
const GROUP_KEEPER: Keeper = {
  keepsakes: keepsakesOf({
    hatched: Object.fromEntries(Array.from({ length: FLOCK_SIZE }, (_, hen) => [hen, ''])),
  }),
  keep() {},
};

function OwnKeeper({ clientId, children }: { clientId: string; children: ReactNode }): ReactNode {
  const read = useRead(() => clients.get(clientId).then((client) => keepsakesOf(client ?? {})));
  // A hen must hatch on the screen at once, and even if the database fails.
  const [changed, setChanged] = useState<Keepsakes>();
  const keeper = useMemo<Keeper | undefined>(
    () =>
      read && {
        keepsakes: changed ?? read,
        keep(change) {
          setChanged((last = read) => ({ ...last, ...change(last) }));
          void clients.update(clientId, (stored) => change(keepsakesOf(stored)));
        },
      },
    [clientId, read, changed],
  );
  return keeper && <KeeperContext value={keeper}>{children}</KeeperContext>;
}

/** Makes the flock, the yard and the best tower the client's, and never those of the device's player. */
export function ClientKeeper({ seats, children }: Pick<OpenSession, 'seats'> & { children: ReactNode }): ReactNode {
  const [{ record }] = seats;
  if (record.groupId) return <KeeperContext value={GROUP_KEEPER}>{children}</KeeperContext>;
  return <OwnKeeper clientId={record.clientId}>{children}</OwnKeeper>;
}
