import { useState, type ReactNode } from 'react';
import type { Player } from '../../../storage/records/player';
import { Icon } from '../../../ui/art/Icon';
import { Dialog, Question } from '../../../ui/Dialog';
import { Form } from '../../../ui/fields/Form';
import { Options } from '../../../ui/fields/Options';
import { TextField } from '../../../ui/fields/TextField';
import { Target } from '../../../ui/input/Target';
import { Row } from '../../../ui/Page';
import { playerName, PlayerPicture } from '../../../ui/PlayerPicture';
import { useWords } from '../../../words/useWords';
import { BOT_NAMES } from '../../bots/bot';
import { HENS } from '../../match/hens';
import { LONGEST_NAME } from '../../match/names';
import { seatOf, sitterOf, withoutPlayer, withSitter, type Sitter } from '../../match/seating';
import { isHere, isRemote, type SeatSetup } from '../../match/setup';
import { describeSupports } from '../../match/supports';
import { Avatar } from '../Avatar';
import lists from '../list.module.css';
import styles from './Setup.module.css';
import { SupportsForm } from './SupportsForm';

interface SeatDialogProps {
  seat: SeatSetup;
  usualName: string;
  usualHand: 'open' | 'secret';
  peopleOnly: boolean;
  hasHub: boolean;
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
  hasHub,
  players,
  onChange,
  onRemove,
  onClose,
}: SeatDialogProps): ReactNode {
  const { t } = useWords();
  const remote = isRemote(seat);
  const name = remote ? t('game.setup.remote') : seat.name.trim() || usualName;
  const [removing, setRemoving] = useState(false);
  const player = players.find(({ id }) => id === seat.supports.player);
  const guest = { ...withoutPlayer(seat), guest: true };
  const isFilledIn = !player && !remote && (seat.name.trim() !== '' || describeSupports(seat.supports).length > 0);
  const hens = peopleOnly || player ? [] : BOT_NAMES;
  const sitters: { value: Sitter; label: string }[] = [
    { value: 'here', label: t('game.setup.person') },
    ...(hasHub || remote ? [{ value: 'remote', label: t('game.setup.remote') } as const] : []),
    ...hens.map((bot) => ({ value: bot, label: t('game.setup.computer', { level: t(`game.bots.${bot}`) }) })),
  ];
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
        <div role="group" aria-label={t('game.setup.seatOf')} className={lists.list}>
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
      {sitters.length > 1 && (
        <Options
          label={t('game.setup.playedBy')}
          value={sitterOf(seat)}
          options={sitters}
          onChange={(sitter) => onChange(withSitter(player ? seat : guest, sitter))}
        />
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
          {!remote && (
            <Form onSend={onClose}>
              <TextField
                label={t('game.setup.name')}
                value={seat.name}
                placeholder={usualName}
                maxLength={LONGEST_NAME}
                onChange={(typed) => onChange({ ...guest, name: typed })}
              />
            </Form>
          )}
        </>
      )}
      {remote && <p>{t('game.setup.remoteOwn')}</p>}
      {isHere(seat) && (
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
