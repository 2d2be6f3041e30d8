import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { inEffect } from '../../settings/own';
import { useCurrentPlayer, usePlayers } from '../../storage/players';
import type { Player } from '../../storage/records/player';
import { goTo } from '../../ui/address';
import { Hen } from '../../ui/art/Hen';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Page } from '../../ui/Page';
import { playerName } from '../../ui/PlayerPicture';
import { useWords } from '../../words/useWords';
import { linkTo } from '../ids';
import { startingLevel } from '../run/grade';
import { henRace } from './rules';
import styles from './TogetherScreen.module.css';

const levelOf = ({ levels, settings }: Player): number =>
  levels[henRace.id]?.level ?? startingLevel(henRace, inEffect(settings).firstLevel);

/** Whoever has the turn picks whom to race. Each plays at their own level, and a guest at the host's. */
export default function TogetherScreen(): ReactNode {
  const { t } = useWords();
  const playful = useSettings().look === 'playful';
  const host = useCurrentPlayer();
  const players = usePlayers();
  function race(other?: Player): void {
    const who = [host.id, other?.id ?? ''].join();
    goTo(`/activity/${linkTo('hen-race', { players: [host, other ?? host].map(levelOf).join(), who })}`);
  }
  return (
    <Page title={t('race.together.title')} back="/activity/hen-race">
      {playful && <Hen hen={host.hen} className={styles.host} />}
      <div className={styles.rivals}>
        {players.map(
          (player, at) =>
            player.id !== host.id && (
              <Target key={player.id} className={styles.rival} onActivate={() => race(player)}>
                {playful && <Hen hen={player.hen} />}
                {playerName(t, player, at)}
              </Target>
            ),
        )}
        <Target className={styles.rival} onActivate={() => race()}>
          <Icon name="people" />
          {t('race.together.guest')}
        </Target>
      </div>
    </Page>
  );
}
