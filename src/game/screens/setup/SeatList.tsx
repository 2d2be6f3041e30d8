import { useState, type ReactNode } from 'react';
import { usePlayers } from '../../../storage/players';
import type { Player } from '../../../storage/records/player';
import { Icon } from '../../../ui/art/Icon';
import { Options, Toggle } from '../../../ui/fields/Options';
import type { HubState } from '../../../ui/hubInfo';
import { Target } from '../../../ui/input/Target';
import { Row } from '../../../ui/Page';
import { playerName, PlayerPicture } from '../../../ui/PlayerPicture';
import { useWords } from '../../../words/useWords';
import { BOT_NAMES, type BotName } from '../../bots/bot';
import { FOX } from '../../match/hens';
import { seatOf, withSeatChanged } from '../../match/seating';
import {
  isHere,
  isRemote,
  needsHub,
  playerCount,
  seatsInPlay,
  usualName,
  withRemoteSeat,
  withSeat,
} from '../../match/setup';
import type { SeatSetup } from '../../match/setup';
import { describeSupports, usualHand } from '../../match/supports';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../../rules/houseRules';
import { Avatar } from '../Avatar';
import lists from '../list.module.css';
import type { SetupFormProps } from './Presets';
import { SeatDialog } from './SeatDialog';
import styles from './Setup.module.css';

/** Who plays: a button for each seat, ways to add one, and the fox. */
export function SeatList({ setup, hub, onChange }: SetupFormProps & { hub: HubState | undefined }): ReactNode {
  const { t, text } = useWords();
  const [editing, setEditing] = useState<number>();
  const { seats, fox } = setup;
  const playing = seatsInPlay(setup);
  const edited = seats[editing ?? -1];
  const nameOf = (seat: SeatSetup): string => text(usualName(seat, playing.indexOf(seat)));
  const setSeats = (next: SeatSetup[]): void => onChange({ ...setup, seats: next });
  // A hen who is sitting out gives up her place when a person needs it.
  const sittingOut = seats.length === MOST_PLAYERS ? seats.find((seat) => !playing.includes(seat)) : undefined;
  const staying = seats.filter((seat) => seat !== sittingOut);
  function add(bot?: BotName, player?: Player): void {
    const more = withSeat(staying, bot);
    const added = more[more.length - 1];
    setSeats(player && added ? withSeatChanged(more, added, seatOf(player)) : more);
  }
  const players = usePlayers();
  // A device whose one player has no name has nobody to choose.
  const offered = players.length > 1 || players[0]?.name ? players : [];
  const full = playerCount(setup) >= MOST_PLAYERS;
  const hasHub = typeof hub === 'object';
  const hasRemote = seats.some(isRemote);

  function about(seat: SeatSetup): string {
    if (seat.bot) return `${t(`game.bots.${seat.bot}`)} · ${t(`game.hens.${seat.hen}.about`)}`;
    if (seat.remote) return t(hasHub ? 'game.setup.remoteAbout' : 'game.setup.playerTap');
    const helps = describeSupports(seat.supports).map(text).join(' · ');
    if (!helps && hasHub && hasRemote && !seat.name.trim()) return t('game.setup.nameForOthers');
    return helps || t(offered.length > 0 && seat.supports.player ? 'game.setup.playerTap' : 'game.setup.personTap');
  }

  return (
    <>
      <ol className={lists.list}>
        {playing.map((seat, place) => {
          const name = isRemote(seat) ? t('game.setup.remote') : seat.name.trim() || nameOf(seat);
          return (
            <li key={seats.indexOf(seat)} className={styles.seat}>
              <Target className={styles.preset} onActivate={() => setEditing(seats.indexOf(seat))}>
                <Avatar player={{ name, hen: seat.hen }} seat={place} className={styles.hen} />
                <span className={styles.presetWords}>
                  <b>
                    <bdi>{name}</bdi>
                  </b>
                  {about(seat)}
                </span>
                <Icon name="pencil" />
              </Target>
            </li>
          );
        })}
      </ol>
      <Row>
        {offered.map((player, place) => {
          if (seats.some(({ supports }) => supports.player === player.id)) return null;
          const name = playerName(t, player, place);
          return (
            <Target
              key={player.id}
              label={t('game.setup.addPlayer', { name })}
              disabled={full}
              onActivate={() => add(undefined, player)}
            >
              <Icon name="plus" />
              <PlayerPicture player={player} place={place} />
              <bdi className={styles.playerName}>{name}</bdi>
            </Target>
          );
        })}
        <Target disabled={full} onActivate={() => add()}>
          <Icon name="plus" />
          {t('game.setup.addPerson')}
        </Target>
        {!fox && (
          <Target disabled={full} onActivate={() => add('easy')}>
            <Icon name="plus" />
            {t('game.setup.addHen')}
          </Target>
        )}
        {typeof hub !== 'string' && (
          <Target disabled={full || !hub} onActivate={() => setSeats(withRemoteSeat(staying))}>
            <Icon name="phone" />
            {t('game.setup.addRemote')}
          </Target>
        )}
      </Row>
      {typeof hub === 'string' && (
        <p className={styles.aside}>{t(hub === 'none' ? 'game.setup.noHub' : 'game.setup.hubAway')}</p>
      )}
      {hasHub && hasRemote && (
        <p className={styles.aside}>{t(seats.some(isHere) ? 'game.setup.secret' : 'game.setup.isTable')}</p>
      )}
      {typeof hub !== 'string' && !hasRemote && seats.some(isHere) && (
        <Toggle
          label={t('game.setup.television')}
          on={Boolean(setup.television)}
          onChange={(on) => onChange({ ...setup, television: on || undefined })}
        />
      )}
      <Toggle
        label={t('game.setup.together')}
        on={Boolean(fox)}
        onChange={(on) => onChange({ ...setup, fox: on ? 'steady' : undefined })}
      />
      {fox && (
        <>
          <div className={styles.seat}>
            <Avatar player={{ name: t('game.hens.fox.name'), hen: FOX }} seat={0} className={styles.hen} />
            <p>{t('game.setup.togetherAbout')}</p>
          </div>
          <Options
            label={t('game.setup.foxPlays')}
            value={fox}
            options={BOT_NAMES.map((bot) => ({ value: bot, label: t(`game.bots.${bot}`) }))}
            onChange={(bot) => onChange({ ...setup, fox: bot })}
          />
        </>
      )}
      {edited && (
        <SeatDialog
          seat={edited}
          usualName={nameOf(edited)}
          usualHand={hasHub && needsHub(setup) ? 'secret' : usualHand(setup.preset)}
          hasHub={hasHub}
          peopleOnly={Boolean(fox)}
          players={offered}
          onChange={(changed) => setSeats(withSeatChanged(seats, edited, changed))}
          onRemove={
            playerCount(setup) > FEWEST_PLAYERS ? () => setSeats(seats.filter((seat) => seat !== edited)) : undefined
          }
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
