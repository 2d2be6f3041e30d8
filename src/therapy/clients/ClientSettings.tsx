import { type ReactNode } from 'react';
import { ACTIVITIES_AND_LADDERS, STRAND_LADDERS } from '../../activities/catalog';
import type { Activity } from '../../activities/contract';
import { activityName } from '../../activities/naming';
import { ownLevel } from '../../session/steps';
import type { OwnSettings } from '../../settings/own';
import { canonical } from '../../storage/cells';
import { changedFields } from '../../storage/change';
import { deleteClient } from '../../storage/deleting';
import type { Client } from '../../storage/records/client';
import { clients } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { goTo } from '../../ui/address';
import { Select } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { SettingsForm } from '../../ui/settings/SettingsForm';
import { useWords } from '../../words/useWords';
import { ExportClientButton } from '../data/backup/ExportClientButton';
import { withArchived } from '../measures/minutes';
import { CASELOAD } from '../workspace/addresses';
import { ConfirmButton } from '../workspace/ConfirmButton';
import { localDay } from '../workspace/days';
import { Aside, Fields, Panel, Panels } from '../workspace/Panel';
import { NameField } from '../workspace/NameField';
import { SavedTextBox, useSavedText } from '../workspace/SavedText';
import { useSyncing } from '../workspace/useSyncStatus';
import { useTyped } from '../workspace/useTyped';
import { levelOptions } from '../wording/levelOptions';
import { nameProblem } from '../workspace/clientNames';
import { ClientDetails } from './ClientDetails';
import { PictureField } from './PictureField';
import { setLevel } from '../workspace/setLevel';

function ClientName({ client }: { client: Client }): ReactNode {
  const { t } = useWords();
  const everyone = useStored(() => clients.all(), []);
  // A sample may be unencrypted, is in no reminder and goes with the others, so it must not become a real person.
  if (client.sample) return <Aside>{t('lock.sampleKeepsName')}</Aside>;
  if (!everyone) return null;
  return (
    <NameField
      label={t('clinic.client.name')}
      name={client.name}
      problemOf={(name) => {
        const problem = nameProblem(name, everyone, client.id);
        return problem && t(`clinic.client.${problem}`);
      }}
      save={(name) => clients.update(client.id, { name })}
    />
  );
}

function ComfortSettings({ client }: { client: Client }): ReactNode {
  // A slider must not wait for the database any more than a caret can.
  const typed = useTyped(canonical(client.settings));
  const shown = JSON.parse(typed.text) as OwnSettings;

  function change(whole: OwnSettings): void {
    const changes = changedFields(shown, whole);
    const saving = clients.update(client.id, ({ settings }) => ({ settings: { ...settings, ...changes } }));
    typed.type(canonical(whole), saving);
  }
  return <SettingsForm value={shown} onChange={change} />;
}

function Levels({ client, of }: { client: Client; of: readonly Activity[] }): ReactNode {
  const { t } = useWords();
  return (
    <Fields>
      {of.map((activity) => (
        <Select
          key={activity.id}
          label={activityName(t, activity.id)}
          value={ownLevel(activity, client)}
          options={levelOptions(t, activity)}
          onChange={(level) => setLevel(client.id, activity.id, level)}
        />
      ))}
    </Fields>
  );
}

/** Every change is saved as it is made. */
export function ClientSettings({ client }: { client: Client }): ReactNode {
  const { t } = useWords();
  const isSynced = useSyncing() !== undefined;
  const notes = useSavedText(client, 'notes', (edit) => clients.writeText(client, edit));
  const change = (changes: Partial<Client>): void => void clients.update(client.id, changes);

  return (
    <Panels>
      <Panel title={t('clinic.client.profile')} hint={t('clinic.client.savedAtOnce')}>
        <ClientName client={client} />
        <PictureField value={client.picture} onChange={(picture) => change({ picture })} />
        <SavedTextBox label={t('clinic.client.notes')} saved={notes} />
        <Row>
          <Target onActivate={() => change(withArchived(client, !client.archived, localDay()))}>
            {t(client.archived ? 'clinic.client.unarchive' : 'clinic.client.archive')}
          </Target>
          <ExportClientButton client={client} />
          <ConfirmButton
            icon="trash"
            label={t('clinic.client.delete')}
            question={`${t('clinic.client.deleteQuestion')} ${isSynced ? t('sync.deleteClient') : ''}`.trim()}
            onConfirm={() => deleteClient(client.id).then((done) => done && goTo(CASELOAD, { replace: true }))}
          />
        </Row>
      </Panel>
      <ClientDetails client={client} />
      <Panel wide title={t('clinic.client.levels')} hint={t('clinic.client.levelsHint')}>
        <Levels client={client} of={ACTIVITIES_AND_LADDERS.filter((one) => !STRAND_LADDERS.includes(one))} />
        <h3>{t('skills.path.strands')}</h3>
        <Levels client={client} of={STRAND_LADDERS} />
      </Panel>
      <Panel wide title={t('clinic.client.settings')} hint={t('clinic.client.settingsHint')}>
        <ComfortSettings client={client} />
      </Panel>
    </Panels>
  );
}
