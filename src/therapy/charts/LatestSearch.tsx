import type { ReactNode } from 'react';
import type { Session } from '../../storage/records/session';
import { dayOf } from '../measures/goal';
import { countsSomewhere } from '../measures/totals';
import { useBlocks } from '../summary/useBlocks';
import { SearchPanel } from './SearchPanel';

/** The map of the newest find-all boards among these sessions, if they hold any. */
export function LatestSearch({ sessions }: { sessions: readonly Session[] }): ReactNode {
  const session = sessions.findLast(({ tallies }) =>
    tallies.some((tally) => tally.side !== null && countsSomewhere(tally)),
  );
  const block = useBlocks(session, sessions)?.blocks.findLast(({ search }) => search);
  return session && block && <SearchPanel key={session.id} block={block} day={dayOf(session)} />;
}
