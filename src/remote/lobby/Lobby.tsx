import { useState, type ReactNode } from 'react';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Dialog, Question } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { Card, Row } from '../../ui/Page';
import { useWakeLock } from '../../ui/useWakeLock';
import { useWords } from '../../words/useWords';
import { forgetTable } from '../keptTables';
import type { Seen, TableLink } from '../useTable';
import { Comfort } from './Comfort';
import { Invite } from './Invite';
import { JoinForm } from './JoinForm';
import { Knocks } from './Knocks';
import styles from './Lobby.module.css';
import { Room } from './Room';
import { Seats } from './Seats';
import { isFree } from './seatWords';
import { LineNote } from './Trouble';

interface LobbyProps {
  table: TableLink;
  seen: Seen;
}

function LeaveButton({ table, seen: { isHost } }: LobbyProps): ReactNode {
  const { t } = useWords();
  const [asking, setAsking] = useState(false);
  const label = t(isHost ? 'lobby.room.cancel' : 'lobby.room.leave');
  async function leave(): Promise<void> {
    setAsking(false);
    if (await table.send({ kind: isHost ? 'close' : 'leave' })) return;
    forgetTable(table.id);
    goTo(isHost ? '/new-game' : '/', { replace: true });
  }
  return (
    <>
      <Target look="quiet" onActivate={() => setAsking(true)}>
        <Icon name="close" />
        {label}
      </Target>
      {asking && (
        <Question
          title={t(isHost ? 'lobby.room.cancelQuestion' : 'lobby.room.leaveQuestion')}
          answer={label}
          keep={t('lobby.room.keep')}
          onAnswer={() => void leave()}
          onKeep={() => setAsking(false)}
        />
      )}
    </>
  );
}

function SecondPersonButton({ table }: { table: TableLink }): ReactNode {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Target look="quiet" onActivate={() => setOpen(true)}>
        <Icon name="plus" />
        {t('lobby.room.second')}
      </Target>
      {open && (
        <Dialog
          title={t('lobby.room.second')}
          onClose={close}
          actions={<Target onActivate={close}>{t('common.close')}</Target>}
        >
          <JoinForm table={table} onDone={close} />
        </Dialog>
      )}
    </>
  );
}

/** The table before its first deal. With `onPlay` it has been dealt, and the host is letting a television in. */
export function Lobby({ table, seen, onPlay }: LobbyProps & { onPlay?: (() => void) | undefined }): ReactNode {
  const { t } = useWords();
  const { isHost, seats, knocking } = seen;
  const count = seats.filter(isFree).length;
  const isTable = seats.every(({ held }) => held !== 'mine');
  const awaited = count > 0 ? t('lobby.room.awaited', { count }) : t('lobby.room.dealing');
  const title = t(onPlay ? 'lobby.room.television' : isHost ? 'lobby.room.invite' : 'lobby.room.in');
  useWakeLock();

  const invite = (
    <Card>
      <Invite table={table} seen={seen} onlyShown={!isHost} />
    </Card>
  );
  return (
    <Room title={title} actions={onPlay && <Target onActivate={onPlay}>{t('lobby.room.playNow')}</Target>}>
      <LineNote line={table.line} />
      <div className={isHost ? styles.banner : undefined}>
        <p className={knocking.length > 0 ? 'visually-hidden' : styles.status} role="status">
          {onPlay ? t('lobby.room.televisionHow') : awaited} {isTable && t('lobby.room.isTable')}
        </p>
        <Knocks table={table} seen={seen} />
      </div>
      <div className={styles.columns}>
        {(isHost || isTable) && invite}
        <div className={styles.stack}>
          <Seats table={table} seen={seen} />
          <Row>
            {count > 0 && <SecondPersonButton table={table} />}
            <LeaveButton table={table} seen={seen} />
          </Row>
        </div>
        {!isHost && !isTable && <Comfort />}
      </div>
    </Room>
  );
}
