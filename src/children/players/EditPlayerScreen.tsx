import { useState, type ReactNode } from 'react';
import { useParams } from 'wouter';
import { edited } from '../../settings/own';
import { updatePlayer, usePlayers } from '../../storage/players';
import { deletePlayer } from '../../storage/roster';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Question } from '../../ui/Dialog';
import { Options } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { Notice } from '../../ui/Notice';
import { Card, Page, Row } from '../../ui/Page';
import { playerName } from '../../ui/PlayerPicture';
import { SettingsForm } from '../../ui/settings/SettingsForm';
import { useWords } from '../../words/useWords';
import { PLAYERS_ADDRESS } from './addresses';
import { PlayerFields } from './PlayerFields';
import styles from './Players.module.css';

const MINUTES = [3, 5, 10, 15, 20, 30];

/** `#/players/:id/edit`. Every change is saved as it is made. */
export default function EditPlayerScreen(): ReactNode {
  const { t } = useWords();
  const { id = '' } = useParams();
  const players = usePlayers();
  const [deleting, setDeleting] = useState(false);
  const place = players.findIndex((one) => one.id === id);
  const player = players[place];
  if (!player) return <Notice message={t('players.gone')} />;
  const name = playerName(t, player, place);

  function remove(): void {
    void deletePlayer(id);
    goTo(PLAYERS_ADDRESS, { replace: true });
  }
  return (
    <Page title={name} back={PLAYERS_ADDRESS}>
      <Card>
        <PlayerFields
          player={player}
          place={place}
          players={players}
          onChange={(changes) => updatePlayer(id, changes)}
        />
        <Options
          label={t('players.minutes')}
          value={player.minutes}
          options={MINUTES.map((value) => ({ value, label: String(value) }))}
          onChange={(minutes) => updatePlayer(id, { minutes })}
        />
      </Card>
      <Row>
        <Target onActivate={() => setDeleting(true)}>
          <Icon name="trash" />
          {t('players.delete')}
        </Target>
      </Row>
      <h2>{t('players.settings')}</h2>
      <p className={styles.aside}>{t('players.settingsHelp')}</p>
      <SettingsForm
        value={player.settings}
        onChange={(_, edit) => updatePlayer(id, ({ settings }) => ({ settings: edited(settings, edit) }))}
      />
      {deleting && (
        <Question
          title={t('players.deleteQuestion', { name })}
          answer={t('players.deleteAnswer')}
          deliberate
          onAnswer={remove}
          onKeep={() => setDeleting(false)}
        >
          <p>{t('players.deleteHelp')}</p>
        </Question>
      )}
    </Page>
  );
}
