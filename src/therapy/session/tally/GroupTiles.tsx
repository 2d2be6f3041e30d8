import type { ReactNode } from 'react';
import type { RunEvent, TileRun } from '../../../activities/run/run';
import { callOf } from '../../../activities/run/withTiles';
import type { SessionControl } from '../../../session/screens/useSession';
import { GroupCalls } from './GroupCalls';
import { GroupTrials } from './GroupTrials';

/** A group's real tiles, between the set-up card and the end. */
export default function GroupTiles({ control, run }: { control: SessionControl; run: TileRun }): ReactNode {
  const send = (event: RunEvent): void => void control.send({ kind: 'run', event });
  const shared = { run, send, seats: control.session.seats };
  const call = callOf(run);
  if (run.trial) return <GroupTrials {...shared} trial={run.trial} playedMs={control.playedMs} />;
  return call && <GroupCalls {...shared} call={call} />;
}
