import type { ReactNode } from 'react';
import { newId } from '../../../storage/id';
import type { Client } from '../../../storage/records/client';
import { LONGEST_NAME } from '../../../storage/records/fields';
import type { Group } from '../../../storage/records/group';
import { groups } from '../../../storage/shelves';
import { useStored } from '../../../storage/useStored';
import { goTo } from '../../../ui/address';
import { TextField } from '../../../ui/fields/TextField';
import { Target } from '../../../ui/input/Target';
import { Row } from '../../../ui/Page';
import { useWords } from '../../../words/useWords';
import { useDraft } from '../../lock/useDraft';
import { CASELOAD } from '../../workspace/addresses';
import { ConfirmButton } from '../../workspace/ConfirmButton';
import { NameField } from '../../workspace/NameField';
import { Fields, Panel } from '../../workspace/Panel';
import { useTask } from '../../workspace/useTask';
import { WeekdaysField } from '../../workspace/WeekdaysField';

const leave = (): void => goTo(CASELOAD, { replace: true });

/** The days on which all these clients are seen. */
function commonDays([first, ...others]: readonly Client[]): number[] {
  return first?.weekdays?.filter((day) => others.every(({ weekdays }) => weekdays?.includes(day))) ?? [];
}

interface NewGroupProps extends Pick<Group, 'members' | 'plan'> {
  clients: readonly Client[];
}

export function NewGroupPanel({ clients, ...parts }: NewGroupProps): ReactNode {
  const { t } = useWords();
  const taken = useStored(() => groups.all(), [])?.map(({ name }) => name) ?? [];
  const usual = [...taken, '']
    .map((_, at) => t('groups.usualName', { number: at + 1 }))
    .find((one) => !taken.includes(one));
  // A second tap saves the same group again.
  const [id] = useDraft('group id', newId());
  const [name, setName] = useDraft('group name', '');
  const [chosenDays, setDays] = useDraft<number[] | undefined>('group days', undefined);
  const weekdays = chosenDays ?? commonDays(clients);
  const tooLong = name.trim().length > LONGEST_NAME;
  const save = useTask(async () => {
    const sample = clients.every((client) => client.sample) || undefined;
    if (await groups.save({ ...parts, id, name: name.trim() || (usual ?? ''), weekdays, sample })) leave();
  });
  return (
    <Panel wide title={t('groups.keep')} hint={t('groups.keepHint')}>
      <Fields>
        <TextField
          label={t('groups.name')}
          placeholder={usual}
          value={name}
          problem={tooLong ? t('records.nameTooLong', { most: LONGEST_NAME }) : undefined}
          onChange={setName}
        />
      </Fields>
      <WeekdaysField label={t('groups.weekdays')} value={weekdays} onChange={setDays} />
      <Row>
        <Target disabled={tooLong} onActivate={save}>
          {t('groups.save')}
        </Target>
      </Row>
    </Panel>
  );
}

export function SavedGroupPanel({ group }: { group: Group }): ReactNode {
  const { t } = useWords();
  return (
    <Panel wide title={t('groups.saved')} hint={t('groups.savedHint')}>
      <Fields>
        <NameField
          label={t('groups.name')}
          name={group.name}
          problemOf={(name) => (name.trim() ? undefined : t('groups.needsName'))}
          save={(name) => groups.update(group.id, { name })}
        />
      </Fields>
      <WeekdaysField
        label={t('groups.weekdays')}
        value={group.weekdays ?? []}
        onChange={(weekdays) => groups.update(group.id, { weekdays })}
      />
      <Row>
        <ConfirmButton
          icon="trash"
          label={t('groups.delete')}
          question={t('groups.deleteQuestion')}
          onConfirm={() => groups.remove(group.id).then((done) => done && leave())}
        />
      </Row>
    </Panel>
  );
}
