import { useContext, useState, type ReactNode } from 'react';
import { editAddress } from '../../children/players/addresses';
import { DeviceSettingsContext, useSettings, useSettingsControls } from '../../settings/context';
import { settingsToLink } from '../../settings/schema';
import { usePlayers } from '../../storage/players';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { copyText } from '../../ui/copyText';
import { addressForOthers } from '../../ui/hubInfo';
import { Target } from '../../ui/input/Target';
import { Card, Page, Row } from '../../ui/Page';
import { playerName, PlayerPicture } from '../../ui/PlayerPicture';
import { SettingsForm } from '../../ui/settings/SettingsForm';
import { useAddressForOthers } from '../../ui/useAddressForOthers';
import { useWords } from '../../words/useWords';

/** Says so where a change made here may not reach every player. */
function PlayersNote(): ReactNode {
  const { t } = useWords();
  const players = usePlayers();
  if (players.length === 1 && players.every(({ settings }) => Object.keys(settings).length === 0)) return null;
  return (
    <Card>
      <p>{t('app.forEveryone')}</p>
      <Row>
        {players.map((player, place) => {
          const name = playerName(t, player, place);
          return (
            <Target
              key={player.id}
              label={t('app.settingsOf', { name })}
              onActivate={() => goTo(editAddress(player.id))}
            >
              <PlayerPicture player={player} place={place} />
              <bdi style={{ overflowWrap: 'anywhere' }}>{name}</bdi>
            </Target>
          );
        })}
      </Row>
    </Card>
  );
}

export default function SettingsScreen(): ReactNode {
  const { t } = useWords();
  const settings = useSettings();
  const own = useContext(DeviceSettingsContext);
  const { changeDevice } = useSettingsControls();
  const [copy, setCopy] = useState<{ link: string; worked: boolean }>();
  // A copy must be made during the tap, so it cannot wait for the host's answer.
  const address = useAddressForOthers() ?? addressForOthers();
  const link = `${address}#/?${settingsToLink(settings)}`;

  return (
    <Page title={t('settings.title')}>
      <PlayersNote />
      {/* Only the edit is stored: a link's other settings still end with the visit. */}
      <SettingsForm value={own} onChange={(_, edit) => changeDevice(edit)} />
      <p>{t('settings.deviceNote')}</p>
      <Row>
        <Target onActivate={() => void copyText(link).then((worked) => setCopy({ link, worked }))}>
          <Icon name="copy" />
          {t('settings.copyLink')}
        </Target>
      </Row>
      <p role="status" style={{ overflowWrap: 'anywhere' }}>
        {copy?.link === link && `${t(copy.worked ? 'settings.copied' : 'settings.notCopied')} ${link}`}
      </p>
    </Page>
  );
}
