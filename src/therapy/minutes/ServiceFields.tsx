import { useState, type ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { getSession, sessionsOf, updateSession } from '../../storage/sessions';
import { dayOf } from '../../storage/tally';
import { useStored } from '../../storage/useStored';
import { Icon } from '../../ui/art/Icon';
import { Form } from '../../ui/fields/Form';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { readTypedNumber } from '../../words/typedNumber';
import { useDraft } from '../lock/useDraft';
import {
  awaitsMinutes,
  clockMinutes,
  holdsBaselines,
  isAbsent,
  offeredMinutes,
  serviceKindOf,
} from '../measures/minutes';
import { dotted } from '../wording/sentences';
import { useWriter } from '../wording/useWriter';
import styles from './minutes.module.css';
import { serviceText } from './minutesText';
import { confirmMinutes, copyToGroup, markAbsence, MOST_MINUTES, othersWith } from './saving';
import { ServiceChoices } from './ServiceChoices';

const LIMITS = { min: 1, max: MOST_MINUTES, whole: true };

interface ServiceProps {
  session: Session;
  client: Client;
}

function OtherLength({ session, onConfirm }: { session: Session; onConfirm(minutes: number): void }): ReactNode {
  const { t } = useWriter();
  const [text, setText] = useDraft(`minutes ${session.id}`, '');
  const [tried, setTried] = useState(false);
  const typed = readTypedNumber(text.replace(/m(in[a-z]*)?\.?\s*$/i, ''), LIMITS);
  function confirm(): void {
    setTried('problem' in typed);
    if ('problem' in typed) return;
    onConfirm(typed.value);
    setText('');
  }
  const problem = tried && 'problem' in typed ? (typed.problem === 'notWhole' ? 'notWhole' : 'outOfRange') : undefined;
  return (
    <Form className={styles.otherLength} onSend={confirm}>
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
    </Form>
  );
}

/** After a correction, the others in the group still have what was confirmed first. */
function WholeGroupButton({ id }: { id: string }): ReactNode {
  const { t } = useWriter();
  const { own, others } =
    useStored(async () => {
      const stored = await getSession(id);
      return { own: stored, others: stored && (await othersWith(stored)) };
    }, [id]) ?? {};
  const differs = (other: Session): boolean =>
    other.minutes !== 0 && (other.minutes !== own?.minutes || serviceKindOf(other) !== serviceKindOf(own ?? other));
  if (!own || !others?.some(differs)) return null;
  return (
    <Target onActivate={() => void copyToGroup(own)}>
      <Icon name="people" />
      {t('minutes.service.wholeGroup')}
    </Target>
  );
}

function lengthsFor(
  { session, client }: ServiceProps,
  sessions: readonly Session[],
): { minutes: number; byClock: boolean }[] {
  const usual = offeredMinutes(
    client,
    sessions.filter(({ id }) => id !== session.id),
    dayOf(session),
  );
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
  const sessions = useStored(() => sessionsOf(client.id), [client.id]) ?? [];
  if (session.home || holdsBaselines(session)) return null;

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
        {lengthsFor({ session, client }, sessions).map((length) => (
          <Target key={length.minutes} selected={length.minutes === minutes} onActivate={() => confirm(length.minutes)}>
            {length.minutes === minutes && <Icon name="check" />}
            {t(length.byClock ? 'minutes.service.byClock' : 'minutes.length', { minutes: length.minutes })}
          </Target>
        ))}
        <Target aria-expanded={open} onActivate={() => setOpen(!open)}>
          {t(open ? 'minutes.service.less' : 'minutes.service.more')}
          <Icon name={open ? 'up' : 'down'} />
        </Target>
        {groupId && corrected && <WholeGroupButton id={id} />}
      </div>
      {isAbsent(client, day) && minutes !== 0 && (
        <div className={styles.line}>
          <p className={styles.words}>{t('minutes.service.absentToo')}</p>
          <Target onActivate={() => void markAbsence(client.id, day, undefined)}>{t('minutes.absence.remove')}</Target>
        </div>
      )}
      {open && (
        <div className={styles.more}>
          <OtherLength session={session} onConfirm={confirm} />
          <ServiceChoices
            {...{ client, sessions, day }}
            service={{ service: serviceKindOf(session), makeUp: session.makeUp }}
            onChange={change}
          />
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
