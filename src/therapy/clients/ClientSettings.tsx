import { useState, type ReactNode } from 'react';
import { ACTIVITIES } from '../../activities/catalog';
import { activityName } from '../../activities/naming';
import { nearestLevel } from '../../activities/run/grade';
import { deleteClient } from '../../storage/deleting';
import type { Client } from '../../storage/records/client';
import { clients } from '../../storage/shelves';
import { goTo } from '../../ui/address';
import { Select } from '../../ui/fields/Options';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { SettingsForm } from '../../ui/settings/SettingsForm';
import { useWords } from '../../words/useWords';
import { ExportClientButton } from '../data/backup/ExportClientButton';
import { CASELOAD } from '../workspace/addresses';
import { ConfirmButton } from '../workspace/ConfirmButton';
import { Fields, Panel, Panels } from '../workspace/Panel';
import { SavedTextBox } from '../workspace/TextBox';
import { levelOptions } from '../wording/levelOptions';
import { LONGEST_NAME } from './NewClientDialog';
import { PictureField } from './PictureField';
import { setLevel } from '../workspace/setLevel';

/** Every change is saved as it is made. */
export function ClientSettings({ client }: { client: Client }): ReactNode {
  const { t } = useWords();
  const [name, setName] = useState(client.name);
  const [settings, setSettings] = useState(client.settings);
  const change = (changes: Partial<Client>): void => void clients.update(client.id, changes);

  return (
    <Panels>
      <Panel title={t('clinic.client.profile')} hint={t('clinic.client.savedAtOnce')}>
        <TextField
          label={t('clinic.client.name')}
          value={name}
          maxLength={LONGEST_NAME}
          problem={name.trim() === '' ? t('clinic.client.needsName') : undefined}
          onChange={(typed) => {
            setName(typed);
            if (typed.trim() !== '') change({ name: typed.trim() });
          }}
        />
        <PictureField value={client.picture} onChange={(picture) => change({ picture })} />
        <SavedTextBox label={t('clinic.client.notes')} text={client.notes} onChange={(notes) => change({ notes })} />
        <Row>
          <Target onActivate={() => change({ archived: !client.archived })}>
            {t(client.archived ? 'clinic.client.unarchive' : 'clinic.client.archive')}
          </Target>
          <ExportClientButton client={client} />
          <ConfirmButton
            icon="trash"
            label={t('clinic.client.delete')}
            question={t('clinic.client.deleteQuestion')}
            onConfirm={() => deleteClient(client.id).then(() => goTo(CASELOAD, { replace: true }))}
          />
        </Row>
      </Panel>
      <Panel title={t('clinic.client.levels')} hint={t('clinic.client.levelsHint')}>
        <Fields>
          {ACTIVITIES.map((activity) => (
            <Select
              key={activity.id}
              label={activityName(t, activity.id)}
              value={nearestLevel(activity, client.levels[activity.id] ?? 1)}
              options={levelOptions(t, activity)}
              onChange={(level) => setLevel(client.id, activity.id, level)}
            />
          ))}
        </Fields>
      </Panel>
      <Panel wide title={t('clinic.client.settings')} hint={t('clinic.client.settingsHint')}>
        <SettingsForm
          value={settings}
          onChange={(whole) => {
            setSettings(whole);
            change({ settings: whole });
          }}
        />
      </Panel>
    </Panels>
  );
}
