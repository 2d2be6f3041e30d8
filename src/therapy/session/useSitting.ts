import { createContext, useContext, useState } from 'react';
import { saveItem } from '../../storage/items';
import type { SessionItem, SessionRecord, SessionStep } from '../../storage/records/session';
import { updateSession } from '../../storage/sessions';
import { localTimestamp } from '../../storage/time';
import { goTo } from '../../ui/address';
import { plansAddress } from '../workspace/addresses';
import { CASELOAD, summaryAddress } from '../workspace/addresses';
import { clearBookmark, takeBack, type Members } from './sitting';
import { closeSession } from './starting';

type Change = (record: SessionRecord) => Partial<SessionRecord>;

/** The session in progress. Every change goes to the screen and to storage at once. */
export interface Sitting {
  readonly members: Members;
  /** Changes one seat's record, or without a seat everyone's. */
  change(change: Change, seat?: number): void;
  changeStep(at: number, changes: Partial<SessionStep>, seat?: number): void;
  /** Files an item in the record of its seat. */
  file(item: SessionItem): void;
  itemsOfStep(at: number): SessionItem[];
  end(): Promise<void>;
  /** Leaves the records open, to be taken up later today. */
  putAside(): void;
  readonly folded: boolean;
  setFolded(folded: boolean): void;
}

export const SittingContext = createContext<Sitting | undefined>(undefined);

export function useSitting(): Sitting {
  const sitting = useContext(SittingContext);
  if (!sitting) throw new Error('No session is running');
  return sitting;
}

export function useNewSitting(loaded: Members): Sitting {
  const [members, setMembers] = useState(loaded);
  const [folded, setFolded] = useState(false);
  const [items] = useState(() => new Map(loaded.flatMap((member) => member.items.map((item) => [item.id, item]))));

  function change(changed: Change, seat?: number): void {
    const concerns = (at: number): boolean => (seat ?? at) === at;
    setMembers(
      (last) =>
        last.map((member, at) =>
          concerns(at) ? { ...member, record: { ...member.record, ...changed(member.record) } } : member,
        ) as unknown as Members,
    );
    loaded.forEach(({ record }, at) => concerns(at) && void updateSession(record.id, changed));
  }

  function leaveFor(address: string): void {
    clearBookmark();
    goTo(address, { replace: true });
  }

  return {
    members,
    folded,
    setFolded,
    change,
    changeStep: (at, changes, seat) =>
      change(
        ({ steps }) => ({ steps: steps.map((step, index) => (index === at ? { ...step, ...changes } : step)) }),
        seat,
      ),
    file(item) {
      items.set(item.id, item);
      const owner = loaded[item.seat ?? 0];
      if (owner) void saveItem(owner.record.id, item);
    },
    itemsOfStep: (at) => [...items.values()].filter((item) => item.step === at),
    async end() {
      const endedAt = localTimestamp();
      const kept = await Promise.all(loaded.map(({ record }) => closeSession(record.id, endedAt)));
      const shown = loaded[kept.indexOf(true)];
      leaveFor(
        shown ? summaryAddress(shown.record.id) : loaded.length > 1 ? CASELOAD : plansAddress(loaded[0].client.id),
      );
    },
    putAside() {
      takeBack();
      goTo(CASELOAD, { replace: true });
    },
  };
}
