import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { LONGEST_NAME } from '../../storage/records/fields';
import { clients } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { MOST_TAGS, newTags, readTags } from '../import/cells/tags';
import { idKey } from '../import/cells/words';
import { monthOf, withWeekdays } from '../measures/minutes';
import { DueFields } from '../minutes/DueFields';
import { isDay, localDay } from '../workspace/days';
import { inUse, isSameName } from '../workspace/filters';
import { Panel } from '../workspace/Panel';
import { WeekdaysField } from '../workspace/WeekdaysField';
import styles from './clients.module.css';
import { SavedField } from '../workspace/SavedField';

const MOST_SUGGESTED = 6;

interface SuggestionsProps {
  names: readonly string[];
  labelOf(name: string): string;
  onPick(name: string): void;
}

function Suggestions({ names, labelOf, onPick }: SuggestionsProps): ReactNode {
  if (names.length === 0) return null;
  return (
    <Row>
      {names.slice(0, MOST_SUGGESTED).map((name) => (
        <Target key={name} className={styles.suggestion} label={labelOf(name)} onActivate={() => onPick(name)}>
          <Icon name="plus" />
          <bdi>{name}</bdi>
        </Target>
      ))}
    </Row>
  );
}

function Weekdays({ client }: { client: Client }): ReactNode {
  const { t } = useWords();
  const change = (days: number[]): Promise<unknown> =>
    clients.update(client.id, (saved) => withWeekdays(saved, days.length > 0 ? days : undefined, monthOf(localDay())));
  return <WeekdaysField label={t('today.details.weekdays')} value={client.weekdays ?? []} onChange={change} />;
}

/** Where and when a client is seen. Every change is saved as it is made. */
export function ClientDetails({ client }: { client: Client }): ReactNode {
  const { t, language } = useWords();
  const others = (useStored(() => clients.all(), []) ?? []).filter(({ id }) => id !== client.id);
  const { school = '', tags = [] } = client;
  const save = (changes: Partial<Client>): Promise<unknown> => clients.update(client.id, changes);
  const namesInUse = (kind: 'school' | 'tag'): string[] => inUse(others, kind, language).map(({ name }) => name);

  const tooLong = (text: string): string | undefined =>
    text.length > LONGEST_NAME ? t('today.details.tooLong', { most: LONGEST_NAME }) : undefined;
  const isTaken = (id: string): boolean =>
    id !== '' && others.some((other) => idKey(other.pupilId) === idKey(id) && isSameName(other.school ?? '', school));
  const fitsAsTags = (text: string): boolean =>
    readTags(text).length <= MOST_TAGS && !readTags(text).some((tag) => tooLong(tag));
  const schools = namesInUse('school');

  return (
    <Panel title={t('today.details.title')} hint={t('today.details.hint')}>
      <SavedField
        label={t('today.details.school')}
        value={school}
        problemOf={tooLong}
        save={(text) => save({ school: text || undefined })}
      />
      <Suggestions
        names={schools.includes(school) ? [] : schools.filter((one) => isSameName(one.slice(0, school.length), school))}
        labelOf={(name) => t('today.details.useSchool', { name })}
        onPick={(name) => void save({ school: name })}
      />
      <div className={styles.details}>
        <SavedField
          label={t('today.details.grade')}
          value={client.grade}
          problemOf={tooLong}
          save={(text) => save({ grade: text || undefined })}
        />
        <SavedField
          label={t('today.details.id')}
          value={client.pupilId}
          problemOf={(id) => (isTaken(id) ? t('today.details.idTaken') : tooLong(id))}
          save={(text) => save({ pupilId: text || undefined })}
        />
        <SavedField
          type="date"
          label={t('today.details.review')}
          value={client.reviewOn}
          problemOf={(day) => (day === '' || (isDay(day) && day >= '1900') ? undefined : t('today.details.badDate'))}
          save={(day) => save({ reviewOn: day || undefined })}
        />
      </div>
      <SavedField
        label={t('today.details.tags')}
        value={tags.join(', ')}
        tidy={(text) => readTags(text).join(', ')}
        problemOf={(text) =>
          fitsAsTags(text) ? undefined : t('today.details.tagsTooLong', { tags: MOST_TAGS, most: LONGEST_NAME })
        }
        save={(text) => save({ tags: text ? readTags(text) : undefined })}
      />
      <Suggestions
        names={tags.length < MOST_TAGS ? newTags(tags, namesInUse('tag')) : []}
        labelOf={(name) => t('today.details.addTag', { name })}
        onPick={(name) =>
          void clients.update(client.id, (saved) => ({ tags: [...new Set([...(saved.tags ?? []), name])] }))
        }
      />
      <Weekdays client={client} />
      <DueFields client={client} />
    </Panel>
  );
}
