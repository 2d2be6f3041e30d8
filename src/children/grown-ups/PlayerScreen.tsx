import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useSettings } from '../../settings/context';
import { updatePlayer, usePlayers } from '../../storage/players';
import type { Player } from '../../storage/records/player';
import { goTo } from '../../ui/address';
import { Chicken } from '../../ui/art/Chicken';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { usePath } from '../usePath';
import { ProgressView } from './ProgressView';

function PlayersProgress({ player }: { player: Player }): ReactNode {
  const { t } = useWords();
  const { look } = useSettings();
  const path = usePath(player);
  const { id, name, hen } = player;
  const actions = (
    <>
      <Target onActivate={() => goTo(`/players/${encodeURIComponent(id)}/edit`)}>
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
    <Page title={name || t('grownUps.title')} back="/players" actions={actions}>
      {path && (
        <ProgressView
          path={path}
          portrait={look === 'playful' && <Chicken hen={hen} />}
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
  const player = usePlayers().find((one) => one.id === id);
  return player ? <PlayersProgress key={id} player={player} /> : <Notice message={t('app.notFound')} />;
}
