import { useState, type ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { SERVICE_KINDS } from '../../storage/records/service';
import type { Session } from '../../storage/records/session';
import { sessionsOf, sessionsOfGroup, updateSession } from '../../storage/sessions';
import { dayOf } from '../../storage/tally';
import { useStored } from '../../storage/useStored';
import { Icon } from '../../ui/art/Icon';
import { Options, Select } from '../../ui/fields/Options';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { readTypedNumber } from '../../words/typedNumber';
import { useDraft } from '../lock/useDraft';
import { absencesOf, awaitsMinutes, clockMinutes, monthOf, serviceKindOf, usualMinutes } from '../measures/minutes';
import { useWriter } from '../wording/useWriter';
import styles from './minutes.module.css';
import { dotted, makeUpText, serviceText } from './minutesText';
import { confirmMinutes, copyToGroup, markAbsence, MOST_MINUTES } from './saving';

/** Offered to a client whose minutes due do not say how long a visit is. */
const COMMON_MINUTES = 30;
const LIMITS = { min: 1, max: MOST_MINUTES, whole: true };

interface ServiceProps {
  session: Session;
  client: Client;
}

function OtherLength({ session, onConfirm }: { session: Session; onConfirm(minutes: number): void }): ReactNode {
  const { t } = useWriter();
  const [text, setText] = useDraft(`minutes ${session.id}`, '');
  const [tried, setTried] = useState(false);
  const typed = readTypedNumber(text.replace(/min[a-z]*\.?\s*$/i, ''), LIMITS);
  function confirm(): void {
    setTried('problem' in typed);
    if ('problem' in typed) return;
    onConfirm(typed.value);
    setText('');
  }
  const problem = tried && 'problem' in typed ? (typed.problem === 'notWhole' ? 'notWhole' : 'outOfRange') : undefined;
  return (
    <form
      className={styles.otherLength}
      onSubmit={(event) => {
        event.preventDefault();
        confirm();
      }}
    >
      <TextField
        label={t('minutes.service.other')}
        inputMode="numeric"
        value={text}
        problem={problem && t(`common.field.${problem}`, LIMITS)}
        onChange={setText}
      />
      <Target submits look={text ? 'accent' : 'button'} onActivate={confirm}>
        {t('minutes.service.confirm')}
      </Target>
    </form>
  );
}

function MakeUpField({ session, client }: ServiceProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const sessions = useStored(() => sessionsOf(client.id), [client.id]);
  const chosen = session.makeUp && (session.makeUp.for ?? '');
  const open = sessions ? absencesOf(client, sessions).filter(({ madeUpOn }) => madeUpOn.length === 0) : [];
  // The absence that is chosen stays listed, though it is made up now or has been taken back.
  const days = [...new Set([...open.map(({ day }) => day), ...(chosen ? [chosen] : [])])].sort().reverse();
  return (
    <Select<string | undefined>
      label={t('minutes.service.makeUp')}
      value={chosen}
      options={[
        { value: undefined, label: t('minutes.service.noMakeUp') },
        ...days.map((value) => ({ value, label: makeUpText(writer, value) })),
        { value: '', label: t(days.length > 0 ? 'minutes.service.makeUpOther' : 'minutes.service.makeUp') },
      ]}
      onChange={(day) =>
        void updateSession(session.id, { makeUp: day === undefined ? undefined : day ? { for: day } : {} })
      }
    />
  );
}

/** After a correction, the others in the group still have what was confirmed first. */
function WholeGroupButton({ session, groupId }: { session: Session; groupId: string }): ReactNode {
  const { t } = useWriter();
  const members = useStored(() => sessionsOfGroup(groupId), [groupId]);
  const own = members?.find(({ id }) => id === session.id);
  const differs = (other: Session): boolean =>
    other.minutes !== 0 && (other.minutes !== own?.minutes || serviceKindOf(other) !== serviceKindOf(own ?? other));
  if (!own || !members?.some(differs)) return null;
  return (
    <Target onActivate={() => void copyToGroup(own)}>
      <Icon name="people" />
      {t('minutes.service.wholeGroup')}
    </Target>
  );
}

function lengthsFor({ session, client }: ServiceProps): { minutes: number; byClock: boolean }[] {
  const usual = usualMinutes(client, monthOf(dayOf(session))) ?? COMMON_MINUTES;
  const clock = clockMinutes(session);
  const offered = [usual, clock].filter((minutes) => minutes && minutes <= MOST_MINUTES);
  return [...new Set([...offered, session.minutes])].flatMap((minutes) =>
    minutes ? { minutes, byClock: minutes === clock && minutes !== usual } : [],
  );
}

/** A session's length, which counts once she has confirmed it. In a list, `heading` says whose it is. */
export function ServiceFields({ session, client, heading }: ServiceProps & { heading?: string }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const [open, setOpen] = useDraft(`service ${session.id}`, false);
  const [corrected, setCorrected] = useState(false);
  if (session.home) return null;

  const { id, minutes, groupId } = session;
  const day = dayOf(session);
  const awaits = awaitsMinutes(session);
  const status = t(`minutes.service.${minutes ? 'confirmed' : awaits ? 'ask' : 'none'}`);
  function confirm(length: number): void {
    setCorrected(minutes !== undefined);
    void confirmMinutes(session, length);
  }
  function change(changes: Partial<Session>): void {
    setCorrected(true);
    void updateSession(id, changes);
  }
  const about = awaits && groupId ? t('minutes.service.forGroup') : minutes !== 0 && serviceText(writer, session);

  return (
    <div className={styles.service} role="group" aria-label={heading ?? t('minutes.title')} data-screen-only>
      <div className={styles.line}>
        <p className={styles.words} aria-live="polite">
          <strong>
            <bdi>{heading ?? status}</bdi>
          </strong>
          <span>{dotted([heading && !awaits && status, about])}</span>
        </p>
        {lengthsFor({ session, client }).map((length) => (
          <Target key={length.minutes} selected={length.minutes === minutes} onActivate={() => confirm(length.minutes)}>
            {length.minutes === minutes && <Icon name="check" />}
            {t(length.byClock ? 'minutes.service.byClock' : 'minutes.length', { minutes: length.minutes })}
          </Target>
        ))}
        <Target aria-expanded={open} onActivate={() => setOpen(!open)}>
          {t(open ? 'minutes.service.less' : 'minutes.service.more')}
          <Icon name={open ? 'up' : 'down'} />
        </Target>
        {groupId && corrected && <WholeGroupButton session={session} groupId={groupId} />}
      </div>
      {client.absences?.[day] && minutes !== 0 && (
        <div className={styles.line}>
          <p className={styles.words}>{t('minutes.service.absentToo')}</p>
          <Target onActivate={() => void markAbsence(client.id, day, undefined)}>{t('minutes.absence.remove')}</Target>
        </div>
      )}
      {open && (
        <div className={styles.more}>
          <OtherLength session={session} onConfirm={confirm} />
          <Options
            label={t('minutes.service.kind')}
            value={serviceKindOf(session)}
            options={SERVICE_KINDS.map((value) => ({ value, label: t(`minutes.kinds.${value}`) }))}
            onChange={(service) => change({ service })}
          />
          <MakeUpField session={session} client={client} />
          <div className={styles.line}>
            {!session.typed && (
              <Target selected={minutes === 0} onActivate={() => change({ minutes: minutes === 0 ? undefined : 0 })}>
                {minutes === 0 && <Icon name="check" />}
                {t('minutes.service.notAService')}
              </Target>
            )}
            <Target disabled={!minutes} onActivate={() => change({ minutes: undefined })}>
              <Icon name="undo" />
              {t('minutes.service.withdraw')}
            </Target>
          </div>
        </div>
      )}
    </div>
  );
}
