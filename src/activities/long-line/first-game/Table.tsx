import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import type { Tile } from '../../../tiles/tile';
import { classes } from '../../../ui/classes';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import { tileIn } from '../../boards/facing';
import { facingPlace } from '../../boards/wayRound';
import type { BoardProps } from '../../contract';
import { PipCard } from '../../errands/PipCard';
import { Choice } from '../../runner/Choice';
import { boxAt } from '../../runner/OpenPlace';
import { useHens } from '../../runner/useHens';
import styles from './Board.module.css';
import { Ground } from './Ground';
import { playLayout } from './layout';
import { Rival, Yard } from './Rival';
import { cardOf, handsOf, laidCount, openTile, TOES, type Laid, type PlayState } from './state';
import { along, isInside, openPlaces, tablePlaces } from './view';
import { Walkers, Winner } from './Walkers';

interface PieceProps {
  tile: Tile;
  place: Place;
  state: PlayState;
  /** Where it comes from when it is first shown. */
  from?: Pick<Place, 'x' | 'y'>;
  inHand?: boolean;
}

/** Keep its React key, and it travels from the hand to the table. */
function Piece({ tile, place: { x, y, side, angle }, state, from, inHand }: PieceProps): ReactNode {
  const { tileName } = useWords();
  const style = {
    '--x': `${Math.round(x - side)}px`,
    '--y': `${Math.round(y - side / 2)}px`,
    '--from-x': `${(from?.x ?? x) - side}px`,
    '--from-y': `${(from?.y ?? y) - side / 2}px`,
    '--angle': `${angle}deg`,
    '--side': `${side}px`,
  } as CSSProperties;
  const card = <PipCard card={cardOf(tile, state)} lit={state.lesson[0]?.lit} flat />;
  return (
    <div className={styles.piece} style={style} data-scene={inHand ? undefined : ''}>
      {inHand ? (
        <Choice id={tile.id} className={styles.tile} label={tileName(tile)}>
          {card}
        </Choice>
      ) : (
        <div className={styles.tile} role="img" aria-label={tileName(tile)}>
          {card}
        </div>
      )}
    </div>
  );
}

/** The outline of a tile to come. As at the real table, its near half is yellow and can show the pips that it needs. */
function Opening({ place, state, shows }: { place: Place; state: PlayState; shows: boolean }): ReactNode {
  const { t, halfName } = useWords();
  const [number] = (state.table[laidCount(state)] as Laid).facing;
  const [face] = cardOf(tileIn([number, number]), state).faces;
  return (
    <div
      className={classes(styles.place, styles.opening)}
      style={boxAt(place)}
      role="img"
      aria-label={t('longLine.openEnd', { number: halfName(number) })}
    >
      <span className={styles.needed}>{shows && <PipCard card={{ id: 'needed', faces: [face] }} flat />}</span>
    </div>
  );
}

/** The tiles whose far halves are to be looked at: the last in a line, or the toes of a finished foot. */
function openHalves({ table }: PlayState, laid: number): number[] {
  const as = table[laid]?.as;
  if (as === undefined || as === 'toe') return [];
  return Array.from({ length: as === 'onward' ? TOES : 1 }, (_, back) => openTile(table, laid) - back);
}

export function Table({ state, limits }: BoardProps<PlayState>): ReactNode {
  const { dials, table, moves, at, misses } = state;
  const layout = useMemo(() => playLayout(dials, limits), [dials, limits]);
  const [scenery, playful] = [useHens(), useSettings().look === 'playful'];
  const { rack, yard, rival } = layout;
  const places = tablePlaces(state, layout.table, limits.minSide);
  const laid = laidCount(state);
  const { hand, hensHand } = handsOf(state);
  const seen = (place: Place | undefined): place is Place => place !== undefined && isInside(place, layout.table);
  const hensTiles = rival && { x: rival.left + rival.width / 2, y: rival.top + rival.height / 2 };
  const ahead = dials.task === 'line' ? places.slice(laid + 1, table.length) : [];
  const shows = misses > 0 || moves.length === 1;

  const down = table.slice(0, laid).map(({ facing }, index) => {
    const [tile, place] = [tileIn(facing), places[index] as Place];
    const from = moves[at - 1]?.by === 'hen' && index === laid - 1 ? hensTiles : undefined;
    const piece = <Piece key={tile.id} tile={tile} place={facingPlace(place, facing)} state={state} from={from} />;
    return { place, piece };
  });
  const openings = openPlaces(state, laid, places).map((place) => ({
    place,
    piece: <Opening key={`${laid} ${place.angle}`} place={place} state={state} shows={shows} />,
  }));
  const lying = [...openings, ...down];
  const whole = lying.flatMap(({ place, piece }) => (seen(place) ? piece : []));
  const cut = lying.flatMap(({ place, piece }) => (seen(place) ? [] : piece));
  const held = hand.flatMap((tile, slot) =>
    tile ? <Piece key={tile.id} tile={tile} place={layout.hand[slot] as Place} state={state} from={yard} inHand /> : [],
  );

  return (
    <>
      {scenery && <Ground state={state} places={places} box={layout.table} limits={limits} />}
      {(moves[at] || yard) && <div className={styles.rack} style={rack} />}
      {ahead.filter(seen).map((place, index) => (
        <div key={index} className={styles.place} style={boxAt(place)} />
      ))}
      <div className={styles.window} style={layout.table} aria-hidden>
        <div style={{ position: 'absolute', left: -layout.table.left, top: -layout.table.top }}>{cut}</div>
      </div>
      {rival && <Rival state={state} box={rival} tiles={hensHand.length} />}
      {[...whole, ...held]}
      {yard && <Yard place={yard} />}
      {openHalves(state, laid)
        .map((index) => places[index])
        .filter(seen)
        .map((place) => (
          <div key={`${laid} ${place.angle}`} className={styles.end} style={boxAt(along(place, place.side / 2), 1)} />
        ))}
      {playful && <Walkers state={state} places={places} box={layout.table} />}
      {playful && rival && hand.every((tile) => !tile) && <Winner rack={rack} rival={state.errand.hen} />}
    </>
  );
}
