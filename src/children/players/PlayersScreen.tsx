import { useState, type ReactNode } from 'react';
import { usePlayers } from '../../storage/players';
import { MOST_PLAYERS, type Player } from '../../storage/records/player';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Page, Row } from '../../ui/Page';
import { playerName, PlayerPicture } from '../../ui/PlayerPicture';
import { useWords } from '../../words/useWords';
import { AddPlayerDialog } from './AddPlayerDialog';
import { editAddress, playerAddress } from './addresses';
import { BackupCard } from './backup/BackupCard';
import styles from './Players.module.css';

function PlayerCard({ player, place }: { player: Player; place: number }): ReactNode {
  const { t } = useWords();
  const name = playerName(t, player, place);
  const facts = [
    player.age !== undefined && t('players.aged', { age: player.age }),
    t('players.playtime', { minutes: player.minutes }),
    Object.keys(player.settings).length > 0 && t('players.hasSettings'),
  ];
  return (
    <li className={styles.player}>
      <div className={styles.who}>
        <PlayerPicture player={player} place={place} className={styles.portrait} />
        <div>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p className={styles.aside}>{facts.filter(Boolean).join(' · ')}</p>
        </div>
      </div>
      <Row>
        <Target label={t('players.learningOf', { name })} onActivate={() => goTo(playerAddress(player.id))}>
          <Icon name="book" />
          {t('players.learning')}
        </Target>
        <Target label={t('players.changeOf', { name })} onActivate={() => goTo(editAddress(player.id))}>
          <Icon name="pencil" />
          {t('players.change')}
        </Target>
      </Row>
    </li>
  );
}

/** `#/players`: the device's players, for a grown-up. */
export default function PlayersScreen(): ReactNode {
  const { t } = useWords();
  const players = usePlayers();
  const [adding, setAdding] = useState(false);
  const full = players.length >= MOST_PLAYERS;
  const add = (
    <Target look="accent" disabled={full} onActivate={() => setAdding(true)}>
      <Icon name="plus" />
      {t('players.add')}
    </Target>
  );
  return (
    <Page title={t('app.players')} actions={add}>
      <p>{t(full ? 'players.full' : 'players.about')}</p>
      <ul className={styles.players}>
        {players.map((player, place) => (
          <PlayerCard key={player.id} player={player} place={place} />
        ))}
      </ul>
      <BackupCard />
      {adding && <AddPlayerDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
