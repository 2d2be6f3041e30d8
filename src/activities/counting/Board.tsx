import { Fragment, type CSSProperties, type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { otherHalf, pipTotal, type Tile } from '../../tiles/tile';
import { Chicken } from '../../ui/art/Chicken';
import { Half } from '../../ui/tile/Domino';
import type { FaceOptions } from '../../ui/tile/HalfFace';
import { useWords } from '../../words/useWords';
import type { Place } from '../boards/arrange';
import type { BoardProps } from '../contract';
import { AnswerPad } from '../runner/AnswerPad';
import { LaidTile } from '../runner/LaidTile';
import styles from './Board.module.css';
import { above, canTouch, comparedPlaces, halfPlace, handPlaces, lonePlace, numeralPad } from './layout';
import { Pips } from './Pips';
import { isTileHidden, isTouched, type CountingState } from './rules';

type PartProps = BoardProps<CountingState> & { look: FaceOptions };

const squareAt = ({ x, y, side }: Place): CSSProperties => ({
  left: x - side / 2,
  top: y - side / 2,
  width: side,
  height: side,
});

/** The middle of a tile's lower (-1) or higher (1) half. */
function halfOf(place: Place, which: -1 | 1): Place {
  const step = (which * place.side) / 2;
  return place.angle === 0 ? { ...place, x: place.x + step } : { ...place, y: place.y + step };
}

/** One half shows, and a card lies over the other. The hidden half is not in the page. */
function CoveredTile({ state, limits, look }: PartProps): ReactNode {
  const { t } = useWords();
  const tile = state.tiles[0] as Tile;
  const place = lonePlace(limits);
  const shown = otherHalf(tile, state.answer);
  const which = shown === tile.low ? -1 : 1;
  return (
    <div role="img" aria-label={t('counting.covered', { number: shown })}>
      <Half
        className={styles.half}
        style={{ ...squareAt(halfOf(place, which)), rotate: `${place.angle}deg` }}
        number={shown}
        {...look}
      />
      <div
        className={styles.cover}
        style={{ ...squareAt(halfOf(place, which === 1 ? -1 : 1)), fontSize: place.side * 0.6 }}
      >
        ?
      </div>
    </div>
  );
}

/** The blank half holds a hen who pecks at each count, and in the end the numeral. */
function BlankHalf({ state, place }: { state: CountingState; place: Place }): ReactNode {
  const { look } = useSettings();
  const { stage, touched, answer } = state;
  return (
    <div className={styles.blank} style={{ ...squareAt(place), fontSize: place.side * 0.7 }} aria-hidden>
      {stage === 'over' && <span className={styles.total}>{answer}</span>}
      {stage === 'touch' && look === 'playful' && <Chicken key={touched.length} className={styles.pecking} />}
    </div>
  );
}

function LoneTile({ state, limits, look }: PartProps): ReactNode {
  const { dials, stage, touched, misses } = state;
  const tile = state.tiles[0] as Tile;
  const touchable = stage === 'touch';
  const whole = lonePlace(limits);
  const halfOnly = (touchable || dials.task === 'touch') && !canTouch(dials.range, whole, limits);
  const place = halfOnly ? halfPlace(limits) : halfOf(whole, 1);
  const hidden = isTileHidden(state);
  // Once the answer is given, or missed twice, the pips show their own count.
  const spelledOut = tile.low === 0 && (stage === 'over' || misses > 1);
  const inOrder = Array.from({ length: spelledOut ? tile.high : 0 }, (_, pip) => pip);
  return (
    <>
      {halfOnly ? (
        <Half className={styles.half} style={squareAt(place)} number={tile.high} {...look} />
      ) : (
        <LaidTile tile={hidden ? undefined : tile} place={whole} className={styles.still} {...look} />
      )}
      {!halfOnly && tile.low === 0 && !hidden && <BlankHalf state={state} place={halfOf(whole, -1)} />}
      <Pips number={tile.high} place={place} counted={isTouched(dials) ? touched : inOrder} touchable={touchable} />
    </>
  );
}

function Total({ tile, x, y, size }: { tile: Tile; x: number; y: number; size: number }): ReactNode {
  return (
    <div className={styles.pip} style={{ left: x, top: y, fontSize: `max(var(--text-body), ${size}px)` }}>
      <span className={styles.count}>{pipTotal(tile)}</span>
    </div>
  );
}

/** Tiles to compare. In the end each shows its total on its blank half. */
function ComparedTiles({ state, limits, look }: PartProps): ReactNode {
  const { tiles, stage, answer } = state;
  return comparedPlaces(tiles.length, limits).map((place, index) => {
    const tile = tiles[index] as Tile;
    const { x, y, side } = halfOf(place, -1);
    const ring = stage === 'over' && tile.high === answer;
    return (
      <Fragment key={tile.id}>
        <LaidTile tile={tile} place={place} choice={tile.id} ring={ring} className={styles.still} {...look} />
        {stage === 'over' && <Total tile={tile} x={x} y={y} size={side * 0.4} />}
      </Fragment>
    );
  });
}

/** Tiles to add up. Each shows its total beside it after a miss, and in the end. */
function Hand({ state, limits, look }: PartProps): ReactNode {
  const { tiles, stage, misses } = state;
  return handPlaces(tiles.length, limits).map(({ total, ...place }, index) => {
    const tile = tiles[index] as Tile;
    return (
      <Fragment key={tile.id}>
        <LaidTile tile={tile} place={place} className={styles.still} {...look} />
        {(stage === 'over' || misses > 0) && <Total tile={tile} x={total.x} y={total.y} size={total.width / 1.6} />}
      </Fragment>
    );
  });
}

export default function Board({ state, limits }: BoardProps<CountingState>): ReactNode {
  const { face } = useSettings();
  const { dials, stage, numerals, answer } = state;
  // A numeral on the tile would be the answer.
  const look: FaceOptions = { face: face === 'shapes' ? face : 'pips', colored: dials.colored };
  const hasPad = numerals.length > 0 && stage !== 'touch';
  const OneTile = dials.task === 'missing' && stage !== 'over' ? CoveredTile : LoneTile;
  const Tiles = dials.task === 'more' ? ComparedTiles : dials.task === 'hand' ? Hand : OneTile;
  return (
    <>
      <Tiles state={state} limits={hasPad ? above(numerals.length, limits) : limits} look={look} />
      {hasPad && (stage === 'answer' || stage === 'over') && (
        <AnswerPad
          pad={numeralPad(numerals.length, limits)}
          answers={numerals.map((number) => ({ id: String(number), text: String(number) }))}
          given={stage === 'over' ? String(answer) : undefined}
        />
      )}
    </>
  );
}
