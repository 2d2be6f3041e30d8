import { useState, type ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import type { Group } from '../../storage/records/group';
import type { ServiceKind } from '../../storage/records/service';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useDraft } from '../lock/useDraft';
import { isAbsent, isService, offeredMinutes, serviceKindOf } from '../measures/minutes';
import { AbsentButton } from '../minutes/AbsentButton';
import { makeUpText } from '../minutes/minutesText';
import { ServiceChoices } from '../minutes/ServiceChoices';
import { dotted } from '../wording/sentences';
import { useWriter } from '../wording/useWriter';
import { summaryAddress } from '../workspace/addresses';
import { ConfirmButton } from '../workspace/ConfirmButton';
import { GoButton } from '../workspace/GoButton';
import { GoalEntry } from './GoalEntry';
import { MinutesCell } from './MinutesCell';
import styles from './paper.module.css';
import { withItems, type PaperRecords } from './records';
import { removeVisit, saveEntry, type Slot } from './saving';
import type { Service } from './typedSession';
import { baselineDay, isBlank, visitsOn, type Visit } from './visits';

interface VisitRowsProps {
  client: Client;
  day: string;
  records: PaperRecords;
  /** The client's name or the day, whichever tells the rows apart. */
  heading: string;
  /** The client's saved group that meets on this weekday. */
  group?: Group;
  /** It offers to take a baseline at once. Any other row does so under More. */
  offersBaseline?: boolean;
}

interface VisitRowProps extends VisitRowsProps {
  place: number;
  visit: Visit | undefined;
  /** Given to the day's last visit. */
  onAnother?(): void;
}

function usualKind({ group, place, records }: VisitRowProps): ServiceKind {
  if (group && place === 0) return 'group';
  return records.sessions.findLast(isService)?.service === 'remote' ? 'remote' : 'individual';
}

function VisitRow(props: VisitRowProps): ReactNode {
  const { client, day, records, heading, group, place, visit, offersBaseline, onAnother } = props;
  const writer = useWriter();
  const { t } = writer;
  const [open, setOpen] = useState(false);
  const [chosen, setChosen] = useDraft<Service>(`service ${client.id} ${day} ${place}`, {});
  // The button must not change under her finger when she types another length.
  const [earlier] = useState(records.sessions);
  const session = visit?.session;
  const service: Service = session
    ? { service: serviceKindOf(session), makeUp: session.makeUp }
    : { service: usualKind(props), ...chosen };
  const slot: Slot = { clientId: client.id, day, place, sessionId: session?.id, service };
  const absent = isAbsent(client, day);
  const isFilled = session !== undefined && !isBlank(session);
  const hasBoxes = !absent || isFilled;
  const kind = service.service ?? 'individual';
  const title = place === 0 ? heading : t('paper.visit', { heading, number: place + 1 });
  const played = session && !session.typed && t('paper.played', { time: session.startedAt.slice(11, 16) });
  const makeUp = service.makeUp && makeUpText(writer, service.makeUp.for);

  function choose(changes: Service): void {
    setChosen({ ...chosen, ...changes });
    void saveEntry({ ...slot, service: { ...service, ...changes } }, { service: changes });
  }

  return (
    <div className={styles.row} role="group" aria-label={title}>
      <div className={styles.who}>
        <h3>
          <bdi>{title}</bdi>
        </h3>
        <p>
          {dotted([
            hasBoxes && kind !== 'individual' && ((kind === 'group' && group?.name) || t(`minutes.kinds.${kind}`)),
            played,
            hasBoxes && makeUp,
          ])}
        </p>
        {absent && session?.minutes ? <p className={styles.problem}>{t('minutes.service.absentToo')}</p> : null}
      </div>
      {hasBoxes && (
        <div className={styles.cells}>
          <MinutesCell
            slot={slot}
            minutes={session?.minutes}
            usual={offeredMinutes(client, earlier, day)}
            lacking={isFilled}
          />
          <div className={styles.goals}>
            {records.goals.map((goal) => (
              <GoalEntry
                key={goal.id}
                {...{ slot, goal, visit, records }}
                offersBaseline={place === 0 && (open || offersBaseline) && !baselineDay(records.sessions, goal)}
              />
            ))}
          </div>
        </div>
      )}
      <div className={styles.actions}>
        {hasBoxes && (
          <Target aria-expanded={open} onActivate={() => setOpen(!open)}>
            {t(open ? 'minutes.service.less' : 'minutes.service.more')}
            <Icon name={open ? 'up' : 'down'} />
          </Target>
        )}
        {place === 0 && (absent || !session?.minutes) && <AbsentButton client={client} day={day} />}
      </div>
      {open && hasBoxes && (
        <div className={styles.more}>
          <ServiceChoices {...{ client, day, service }} sessions={records.sessions} onChange={choose} />
          {isFilled && (
            <Row>
              <GoButton to={summaryAddress(session.id)}>{t('paper.summary')}</GoButton>
              {onAnother && (
                <Target onActivate={onAnother}>
                  <Icon name="plus" />
                  {t('paper.another')}
                </Target>
              )}
              {session.typed && (
                <ConfirmButton
                  icon="trash"
                  label={t('paper.remove')}
                  question={t('paper.removeQuestion', { name: client.name, day: writer.day(day, 'full') })}
                  onConfirm={() => removeVisit(session.id)}
                />
              )}
            </Row>
          )}
        </div>
      )}
    </div>
  );
}

/** A row for each of a client's visits on one day, or an empty one for the first. */
export function VisitRows(props: VisitRowsProps): ReactNode {
  const { records, day } = props;
  const visits = withItems(records, visitsOn(records.sessions, day));
  const [asked, setAsked] = useState(1);
  // A further visit keeps its row when she empties it to type it again.
  if (visits.length > asked) setAsked(visits.length);
  const count = Math.min(Math.max(asked, visits.length), visits.length + 1);
  return Array.from({ length: count }, (_, place) => (
    <VisitRow
      key={place}
      {...props}
      place={place}
      visit={visits[place]}
      onAnother={place === count - 1 ? () => setAsked(count + 1) : undefined}
    />
  ));
}
