import { useState, type ReactNode } from 'react';
import { nameAmong } from '../../game/match/names';
import type { Supports } from '../../game/match/supports';
import { Avatar } from '../../game/screens/Avatar';
import { SupportsForm } from '../../game/screens/setup/SupportsForm';
import { Dialog, Question } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { supportsForHub } from '../lobby/plan';
import { seatState } from '../lobby/seatWords';
import type { SeatNews } from '../protocol';
import type { Commands } from '../useCommands';
import type { Seen } from '../useTable';
import { Picture } from './pictures';
import styles from './TablePlay.module.css';
import type { OwnSettings } from './useOwnSettings';

interface SupportsDialogProps {
  title: string;
  supports: Supports;
  onSave(supports: Supports): void;
  onClose(): void;
}

/** Nothing is sent until Save, so that a slip cannot show a hand to the whole table. */
function SupportsDialog({ title, supports, onSave, onClose }: SupportsDialogProps): ReactNode {
  const { t } = useWords();
  const [draft, setDraft] = useState(supports);
  const actions = (
    <>
      <Target look="accent" onActivate={() => onSave(draft)}>
        {t('common.save')}
      </Target>
      <Target onActivate={onClose}>{t('common.cancel')}</Target>
    </>
  );
  return (
    <Dialog wide long title={title} onClose={onClose} actions={actions}>
      <SupportsForm supports={draft} usualHand="secret" onChange={setDraft} />
    </Dialog>
  );
}

interface SeatRowProps {
  seen: Seen;
  hostAway: boolean;
  seat: number;
  own: OwnSettings;
  give: Commands['give'];
  onMove(): void;
}

/** One seat, and what this device may do about it. */
export function SeatRow({ seen: { seats, isHost }, hostAway, seat, own, give, onMove }: SeatRowProps): ReactNode {
  const { t } = useWords();
  const [open, setOpen] = useState<'supports' | 'remove'>();
  const close = (): void => setOpen(undefined);
  const player = seats[seat] as SeatNews;
  const { held, lent, away } = player;
  const name = nameAmong(
    seats.map((one) => one.name),
    seat,
  );
  const isMine = held === 'mine';
  const isGuests = isHost && held === 'other';
  const standsIn = hostAway && away && !lent && seats.some((one) => one.held === 'mine');
  const lending = isMine ? (lent ? 'say.takeBack' : 'players.lendMine') : lent ? 'players.giveBack' : 'players.lend';
  const { player: id, settings } = own.kept[seat] ?? {};

  function saveSupports(supports: Supports): void {
    own.keep(seat, supports);
    void give({ kind: 'supports', seat, supports: supportsForHub(supports) });
    close();
  }

  return (
    <li className={styles.row}>
      <div className={styles.who}>
        <Avatar player={player} seat={seat} className={styles.hen} />
        <div>
          <b>
            <bdi translate="no">{player.name}</bdi>
          </b>
          <span className={styles.state}>
            {(lent || away) && <Picture of={lent ? 'lent' : 'away'} />}
            {seatState(t, player)}
          </span>
        </div>
      </div>
      {(isMine || standsIn || (isHost && held !== 'hen')) && (
        <div className={styles.buttons} role="group" aria-label={player.name}>
          {held !== 'nobody' && (
            <Target
              key={lending}
              look={isMine && lent ? 'accent' : 'button'}
              onActivate={() => void give({ kind: lent ? 'give-back' : 'lend', seat })}
            >
              {t(`remote.${lending}`)}
            </Target>
          )}
          {isMine && <Target onActivate={() => setOpen('supports')}>{t('remote.players.supports')}</Target>}
          {isHost && <Target onActivate={onMove}>{t('remote.players.move')}</Target>}
          {isGuests && <Target onActivate={() => setOpen('remove')}>{t('remote.players.remove')}</Target>}
        </div>
      )}
      {open === 'supports' && isMine && (
        <SupportsDialog
          title={t('remote.players.supportsOf', { name })}
          supports={{ ...player.supports, player: id, settings }}
          onSave={saveSupports}
          onClose={close}
        />
      )}
      {open === 'remove' && isGuests && (
        <Question
          title={t('remote.players.removeQuestion', { name })}
          answer={t('remote.players.remove')}
          onAnswer={() => {
            void give({ kind: 'remove', seat });
            close();
          }}
          onKeep={close}
        >
          <p>{t('remote.players.removeAbout')}</p>
        </Question>
      )}
    </li>
  );
}
