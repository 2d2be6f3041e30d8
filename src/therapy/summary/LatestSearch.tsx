import type { ReactNode } from 'react';
import type { Session } from '../../storage/records/session';
import { taskResults } from '../measures/taskResults';
import { countsSomewhere } from '../measures/totals';
import { useBlocks } from './useBlocks';
import { dayOf } from '../../storage/tally';
import { SearchPanel } from '../charts/SearchPanel';

/** The map of the newest find-all boards that the therapist saw, or else of those played at home. */
export function LatestSearch({ sessions }: { sessions: readonly Session[] }): ReactNode {
  const searched = sessions.filter(({ tallies }) =>
    tallies.some((tally) => tally.side !== null && countsSomewhere(tally)),
  );
  const session = searched.findLast(({ home }) => !home) ?? searched.at(-1);
  const result = taskResults(useBlocks(session, sessions)?.blocks ?? []).findLast(({ search }) => search);
  return session && result && <SearchPanel key={session.id} result={result} day={dayOf(session)} home={session.home} />;
}
