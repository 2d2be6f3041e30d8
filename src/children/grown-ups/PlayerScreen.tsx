import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { updatePlayer, usePlayers } from '../../storage/players';
import type { Player } from '../../storage/records/player';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { playerName, PlayerPicture } from '../../ui/PlayerPicture';
import { useWords } from '../../words/useWords';
import { editAddress, PLAYERS_ADDRESS } from '../players/addresses';
import { usePath } from '../usePath';
import { ProgressView } from './ProgressView';

function PlayersProgress({ player, place }: { player: Player; place: number }): ReactNode {
  const { t } = useWords();
  const path = usePath(player);
  const { id } = player;
  const actions = (
    <>
      <Target onActivate={() => goTo(editAddress(id))}>
        <Icon name="pencil" />
        {t('grownUps.edit')}
      </Target>
      <Target disabled={!path} onActivate={() => window.print()}>
        <Icon name="print" />
        {t('grownUps.print')}
      </Target>
    </>
  );
  return (
    <Page title={playerName(t, player, place)} back={PLAYERS_ADDRESS} actions={actions}>
      {path && (
        <ProgressView
          path={path}
          portrait={<PlayerPicture player={player} place={place} />}
          palette={player.settings.palette}
          keep={(change) => updatePlayer(id, change)}
        />
      )}
    </Page>
  );
}

/** `#/players/:id`: what a grown-up sees of one player. */
export default function PlayerScreen(): ReactNode {
  const { t } = useWords();
  const { id } = useParams();
  const players = usePlayers();
  const player = players.find((one) => one.id === id);
  return player ? (
    <PlayersProgress key={id} player={player} place={players.indexOf(player)} />
  ) : (
    <Notice message={t('players.gone')} />
  );
}
