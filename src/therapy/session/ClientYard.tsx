import type { ReactNode } from 'react';
import { useKeeper } from '../../activities/runner/keeper';
import { Yard } from '../../children/yard/Yard';
import { HENS } from '../../game/match/hens';
import type { Seat } from '../../session/session';
import { useBack } from '../../ui/back';
import { Loading } from '../../ui/Loading';
import { useClientPath } from './useClientPath';

interface ClientYardProps {
  seat: Seat;
  onPlay(): void;
  onClose(): void;
}

/** A client's own yard, within their session. Its buttons lead only to the next step and to the schedule. */
export default function ClientYard({ seat, onPlay, onClose }: ClientYardProps): ReactNode {
  const keeper = useKeeper();
  const path = useClientPath(seat.record.clientId, { settings: seat.settings, placed: keeper.keepsakes.placed });
  useBack(onClose);
  if (!path) return <Loading />;
  return (
    <Yard
      keeper={keeper}
      standing={path.standing}
      name={seat.name}
      hen={seat.hen ? HENS.indexOf(seat.hen) : 0}
      onPlay={onPlay}
      onActivities={onClose}
    />
  );
}
