import { useState, type ReactNode } from 'react';
import type { Player } from '../../../storage/records/player';
import { Icon } from '../../../ui/art/Icon';
import { Dialog, Question } from '../../../ui/Dialog';
import { Options } from '../../../ui/fields/Options';
import { TextField } from '../../../ui/fields/TextField';
import { Target } from '../../../ui/input/Target';
import { Row } from '../../../ui/Page';
import { playerName, PlayerPicture } from '../../../ui/PlayerPicture';
import { useWords } from '../../../words/useWords';
import { BOT_NAMES } from '../../bots/bot';
import { HENS } from '../../match/hens';
import { seatOf, withoutPlayer } from '../../match/seating';
import type { SeatSetup } from '../../match/setup';
import { describeSupports } from '../../match/supports';
import { Avatar } from '../Avatar';
import styles from './Setup.module.css';
import { SupportsForm } from './SupportsForm';

const LONGEST_NAME = 40;

interface SeatDialogProps {
  seat: SeatSetup;
  usualName: string;
  usualHand: 'open' | 'secret';
  peopleOnly: boolean;
  /** The device's players, any of whom can take the seat. */
  players: readonly Player[];
  onChange(seat: SeatSetup): void;
  onRemove: (() => void) | undefined;
  onClose(): void;
}

export function SeatDialog({
  seat,
  usualName,
  usualHand,
  peopleOnly,
  players,
  onChange,
  onRemove,
  onClose,
}: SeatDialogProps): ReactNode {
  const { t } = useWords();
  const name = seat.name.trim() || usualName;
  const [removing, setRemoving] = useState(false);
  const player = players.find(({ id }) => id === seat.supports.player);
  const guest = { ...withoutPlayer(seat), guest: true };
  const isFilledIn = !player && (seat.name.trim() !== '' || describeSupports(seat.supports).length > 0);
  function remove(): void {
    onRemove?.();
    onClose();
  }
  const actions = (
    <>
      <Target look="accent" onActivate={onClose}>
        {t('common.done')}
      </Target>
      {onRemove && (
        <Target onActivate={() => (isFilledIn ? setRemoving(true) : remove())}>
          <Icon name="trash" />
          {t('game.setup.remove')}
        </Target>
      )}
    </>
  );

  // Each change is saved as it is made, so closing loses nothing.
  return (
    <Dialog wide title={name} unsaved={false} onClose={onClose} actions={actions}>
      {players.length > 0 && (
        <div role="group" aria-label={t('game.setup.seatOf')} className={styles.list}>
          <b>{t('game.setup.seatOf')}</b>
          <Row>
            {players.map((one, place) => (
              <Target key={one.id} selected={one === player} onActivate={() => one !== player && onChange(seatOf(one))}>
                {one === player && <Icon name="check" />}
                <PlayerPicture player={one} place={place} />
                <bdi className={styles.playerName}>{playerName(t, one, place)}</bdi>
              </Target>
            ))}
            <Target selected={!player} onActivate={() => player && onChange({ ...guest, name: '', supports: {} })}>
              {!player && <Icon name="check" />}
              {t('game.setup.guest')}
            </Target>
          </Row>
        </div>
      )}
      {!player && (
        <>
          <div className={styles.hens} role="group" aria-label={t('game.setup.hen')}>
            {HENS.map((hen) => (
              <Target
                key={hen}
                label={t(`game.hens.${hen}.color`)}
                selected={hen === seat.hen}
                onActivate={() => onChange({ ...guest, hen })}
              >
                <Avatar player={{ name, hen }} seat={0} className={styles.hen} />
              </Target>
            ))}
          </div>
          <TextField
            label={t('game.setup.name')}
            value={seat.name}
            placeholder={usualName}
            maxLength={LONGEST_NAME}
            onChange={(typed) => onChange({ ...guest, name: typed })}
          />
        </>
      )}
      {!peopleOnly && !player && (
        <Options
          label={t('game.setup.playedBy')}
          value={seat.bot}
          options={[
            { value: undefined, label: t('game.setup.person') },
            ...BOT_NAMES.map((bot) => ({
              value: bot,
              label: t('game.setup.computer', { level: t(`game.bots.${bot}`) }),
            })),
          ]}
          onChange={(bot) => onChange({ ...guest, bot })}
        />
      )}
      {!seat.bot && (
        <SupportsForm
          supports={seat.supports}
          usualHand={usualHand}
          onChange={(supports) => onChange({ ...seat, supports })}
        />
      )}
      {removing && (
        <Question
          title={t('game.setup.removeQuestion', { name })}
          answer={t('game.setup.remove')}
          deliberate
          onAnswer={remove}
          onKeep={() => setRemoving(false)}
        />
      )}
    </Dialog>
  );
}
