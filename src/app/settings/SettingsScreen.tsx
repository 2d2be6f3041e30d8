import { useState, type ReactNode } from 'react';
import { useSettings, useSettingsControls } from '../../settings/context';
import { DEFAULT_SETTINGS, settingsToLink, type Settings, type SettingsChanges } from '../../settings/schema';
import { Icon } from '../../ui/art/Icon';
import { copyText } from '../../ui/copyText';
import { Target } from '../../ui/input/Target';
import { Page, Row } from '../../ui/Page';
import { SettingsForm } from '../../ui/settings/SettingsForm';
import { useWords } from '../../words/useWords';

export default function SettingsScreen(): ReactNode {
  const { t } = useWords();
  const settings = useSettings();
  const { changeDevice } = useSettingsControls();
  const [copy, setCopy] = useState<{ link: string; worked: boolean }>();
  const link = `${location.href.split('#')[0]}#/?${settingsToLink(settings)}`;

  /** Only what was changed here is stored: a link's other settings still end with the visit. */
  function store(wanted: SettingsChanges): void {
    const entries = Object.entries({ ...DEFAULT_SETTINGS, ...wanted });
    changeDevice(Object.fromEntries(entries.filter(([key, value]) => value !== settings[key as keyof Settings])));
  }

  return (
    <Page title={t('settings.title')}>
      <SettingsForm value={settings} onChange={store} />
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
