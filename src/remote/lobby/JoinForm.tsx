import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useWords } from '../../words/useWords';
import type { TableLink } from '../useTable';
import styles from './Lobby.module.css';
import { NameForm } from './NameForm';
import { Waiting } from './Waiting';

interface JoinFormProps {
  table: TableLink;
  /** The person has a seat, or has changed their mind. A host is done on knocking, and answers like any other knock. */
  onDone(): void;
}

const ownSeats = ({ seen }: TableLink): string =>
  JSON.stringify(seen?.seats.map(({ held, name }) => held === 'mine' && name));

/** Asks for a seat for another person, on a device that is in already. */
export function JoinForm({ table, onDone }: JoinFormProps): ReactNode {
  const { t } = useWords();
  const [before] = useState(ownSeats(table));
  const [asked, setAsked] = useState(false);
  const isSeated = ownSeats(table) !== before;
  const done = useEffectEvent(onDone);
  useEffect(() => {
    if (isSeated) done();
  }, [isSeated]);

  const isHost = table.seen?.isHost;
  if (table.news?.knocked && !isHost) return <Waiting table={table} onStop={onDone} />;
  return (
    <>
      {asked && !isSeated && (
        <p className={styles.problem} role="alert">
          {t('lobby.trouble.turnedAway')}
        </p>
      )}
      <NameForm table={table} who="further" onKnocked={isHost ? onDone : () => setAsked(true)} />
    </>
  );
}
