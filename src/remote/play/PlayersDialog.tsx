import { useState, type ReactNode } from 'react';
import lists from '../../game/screens/list.module.css';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Dialog, Question } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import type { Phrase } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import { forgetTable } from '../keptTables';
import { Invite } from '../lobby/Invite';
import { JoinForm } from '../lobby/JoinForm';
import { Knocks } from '../lobby/Knocks';
import type { Commands } from '../useCommands';
import type { Seen, TableLink } from '../useTable';
import { SeatRow } from './SeatRow';
import styles from './TablePlay.module.css';
import type { OwnSettings } from './useOwnSettings';

interface PlayersDialogProps {
  table: TableLink;
  seen: Seen;
  own: OwnSettings;
  give: Commands['give'];
  trouble: Phrase | undefined;
  onClose(): void;
}

/** Who is at the table, and all that can be done about that during a game. */
export function PlayersDialog({ table, seen, own, give, trouble, onClose }: PlayersDialogProps): ReactNode {
  const { t, text } = useWords();
  const { seats, screens, isHost } = seen;
  const [open, setOpen] = useState<'invite' | 'move' | 'add' | 'go'>();
  const close = (): void => setOpen(undefined);
  const back = <Target onActivate={close}>{t('common.back')}</Target>;
  const going = isHost ? 'close' : 'leave';

  async function go(): Promise<void> {
    close();
    if (await give({ kind: going })) return;
    forgetTable(table.id);
    goTo('/', { replace: true });
  }

  return (
    <Dialog
      wide
      long
      title={t('remote.players.title')}
      unsaved={false}
      onClose={onClose}
      actions={<Target onActivate={onClose}>{t('common.close')}</Target>}
    >
      {trouble && (
        <p className={styles.trouble} role="alert">
          {text(trouble)}
        </p>
      )}
      <Knocks table={table} seen={seen} />
      <ul className={lists.list}>
        {seats.map(({ name }, seat) => (
          <SeatRow
            key={`${seat} ${name}`}
            {...{ seen, seat, own, give }}
            hostAway={table.news?.hostAway === true}
            onMove={() => setOpen('move')}
          />
        ))}
        {screens.map(({ guest, away }) => (
          <li key={guest} className={styles.row}>
            <div className={styles.who}>
              <Icon name="television" className={styles.hen} />
              <div>
                <b>{t('lobby.seat.screen')}</b>
                <span className={styles.state}>{t(away ? 'lobby.seat.away' : 'lobby.seat.showsTable')}</span>
              </div>
            </div>
            <div className={styles.buttons}>
              <Target onActivate={() => void give({ kind: 'turn-away', guest })}>{t('remote.players.sendAway')}</Target>
            </div>
          </li>
        ))}
      </ul>
      <div className={styles.buttons}>
        <Target onActivate={() => setOpen('invite')}>
          <Icon name="share" />
          {t('remote.players.invite')}
        </Target>
        <Target onActivate={() => setOpen('add')}>
          <Icon name="plus" />
          {t('remote.players.add')}
        </Target>
        <Target onActivate={() => setOpen('go')}>
          <Icon name="door" />
          {t(`remote.players.${going}`)}
        </Target>
      </div>
      {(open === 'invite' || open === 'move') && (
        <Dialog wide long title={t(`remote.players.${open}`)} onClose={close} actions={back}>
          <Knocks table={table} seen={seen} />
          {open === 'move' && <p>{t('remote.players.moveAbout')}</p>}
          <Invite table={table} seen={seen} />
        </Dialog>
      )}
      {open === 'add' && (
        <Dialog long title={t('remote.players.add')} unsaved={false} onClose={close} actions={back}>
          <JoinForm table={table} onDone={close} />
        </Dialog>
      )}
      {open === 'go' && (
        <Question
          title={t(`remote.players.${going}Question`)}
          answer={t(`remote.players.${going}`)}
          onAnswer={() => void go()}
          onKeep={close}
        >
          <p>{t(`remote.players.${going}About`)}</p>
        </Question>
      )}
    </Dialog>
  );
}
