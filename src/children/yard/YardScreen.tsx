import { useEffect, type ReactNode } from 'react';
import { useKeeper } from '../../activities/runner/keeper';
import { useSettings } from '../../settings/context';
import { useCurrentPlayer } from '../../storage/players';
import type { Player } from '../../storage/records/player';
import { goTo, useQuery } from '../../ui/address';
import { Loading } from '../../ui/Loading';
import { usePath } from '../usePath';
import { Yard } from './Yard';

function PlayersYard({ player }: { player: Player }): ReactNode {
  const keeper = useKeeper();
  const path = usePath(player);
  const evening = useQuery().has('bedtime');
  if (!path) return <Loading />;
  return (
    <Yard
      keeper={keeper}
      standing={path.standing}
      name={player.name}
      hen={player.hen}
      evening={evening}
      onPlay={() => goTo('/path')}
      onActivities={() => goTo('/')}
    />
  );
}

/** `#/yard`: the yard of the player whose turn it is. The plain look has none. */
export default function YardScreen(): ReactNode {
  const player = useCurrentPlayer();
  const plain = useSettings().look === 'plain';
  useEffect(() => {
    if (plain) goTo('/', { replace: true });
  }, [plain]);
  // The key keeps one player's history from being shown, and marked as seen, in another's yard.
  return plain ? null : <PlayersYard key={player.id} player={player} />;
}
