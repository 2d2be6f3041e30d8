import { memo, useDeferredValue, type CSSProperties, type ReactNode } from 'react';
import { Name } from '../../../ui/Name';
import { Domino } from '../../../ui/tile/Domino';
import { useTextSize } from '../../../ui/theme/useTextSize';
import { useBoxSize } from '../../../ui/useBoxSize';
import { useWords } from '../../../words/useWords';
import { namesOf } from '../../match/names';
import type { MatchView } from '../../match/view';
import type { Player } from '../../rules/game';
import { Avatar } from '../Avatar';
import type { Company } from '../company';
import type { Arrangement } from './arrangement';
import styles from './Seats.module.css';

/** Widths in ems: what a seat needs for its name, what its hen takes, and a tile that can still be read. */
const NAMED = 6;
const BESIDE_TILES = 3.4;
const READABLE = 0.95;
/** A hen shrinks to leave this much for a short name and a count of two digits. */
const BESIDE_HEN = 4.2;
/** What a count of two digits takes, and the least seat that has a hen beside it rather than above. */
const COUNT = 1.55;
const SIDE_BY_SIDE = 2.3;
/** The least seat that has room for a mark's word. */
const WORDED = 11;

/** The width in ems of a seat at a shared table that shows the longest name whole. */
export function wholeNameWidth({ players }: MatchView): number {
  return Math.min(18, 4.2 + 0.56 * Math.max(...players.map(({ name }) => name.length)));
}

/** The width in ems that a seat would like: more for a long name, and most for an open hand. */
export function seatWidth({ players, openHands }: MatchView, seat: number, markable: boolean): number {
  const longest = Math.max(...players.map(({ name }) => name.length));
  return openHands[seat] ? 17 : Math.min(13, Math.max(markable ? WORDED + 0.2 : 9.6, 6 + 0.6 * longest));
}

interface SeatsProps {
  view: MatchView;
  seats: readonly number[];
  /** How many stand side by side. */
  columns: number;
  /** Whether each has the height of two lines. */
  roomy: boolean;
  mover: Arrangement['mover'];
  magnified: Arrangement['magnified'];
  marks: Company['marks'] | undefined;
}

const SeatList = memo(function SeatList(props: SeatsProps): ReactNode {
  const { view, seats, columns, roomy, mover, magnified = 1, marks } = props;
  const { t, tileName } = useWords();
  const [measure, box] = useBoxSize();
  const ems = (box?.width ?? 0) / columns / useTextSize() / magnified;
  const names = namesOf(view);
  const named = ems >= NAMED && !mover;
  const moving = view.players[view.turn] as Player;

  return (
    <ul
      ref={measure}
      className={styles.seats}
      style={
        {
          gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
          '--hen-room': `${ems - (named ? BESIDE_HEN : COUNT)}em`,
        } as CSSProperties
      }
      data-detail={named ? (roomy ? 'full' : 'line') : 'count'}
      data-stacked={ems < SIDE_BY_SIDE || undefined}
    >
      {mover && (
        <li className={styles.mover} data-mover={mover} data-over={view.ending && ''} aria-hidden>
          <Avatar player={moving} seat={view.turn} className={styles.hen} />
          <Name name={moving.name} among={names} />
        </li>
      )}
      {seats.map((seat) => {
        const player = view.players[seat] as Player;
        const count = view.counts[seat] ?? 0;
        const hand = view.openHands[seat];
        const mark = marks?.[seat];
        const faceUp = hand && roomy && named && (ems - BESIDE_TILES) / count >= READABLE;
        return (
          <li
            key={seat}
            className={styles.seat}
            data-seat={seat}
            data-marked={mark?.word && ''}
            data-face-up={faceUp || undefined}
            data-turn={(!view.ending && seat === view.turn) || undefined}
          >
            <Avatar player={player} seat={seat} className={styles.hen} />
            {mark && <span className={styles.mark}>{mark.picture}</span>}
            <Name name={player.name} among={names} className={named ? styles.name : 'visually-hidden'} />
            <span className={styles.held} aria-hidden>
              {faceUp ? (
                hand.map((tile) => <Domino key={tile.id} tile={tile} angle={-90} flat className={styles.faceUp} />)
              ) : (
                <Domino angle={90} flat className={styles.back} />
              )}
              {!faceUp && <b className={styles.count}>{count}</b>}
              {mark?.word && roomy && !faceUp && ems >= WORDED && <span className={styles.word}>{mark.word}</span>}
            </span>
            <span className="visually-hidden">
              {[mark?.word ?? [], t('game.tiles', { count }), (hand ?? []).map(tileName)].flat().join('; ')}
            </span>
          </li>
        );
      })}
    </ul>
  );
});

/**
 * The other players, each with as much as there is room for: a hen and a count, then a name, then an open hand.
 * They follow a move by a frame, so that its tile sets off first.
 */
export function Seats({ view, ...rest }: SeatsProps): ReactNode {
  return <SeatList view={useDeferredValue(view)} {...rest} />;
}
