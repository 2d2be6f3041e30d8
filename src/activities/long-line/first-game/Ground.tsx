import type { ReactNode } from 'react';
import { INK } from '../../../ui/art/Chicken';
import { PAINT } from '../../../ui/art/paints';
import type { Place } from '../../boards/arrange';
import type { BoardProps } from '../../contract';
import styles from './Board.module.css';
import type { Box } from './layout';
import { isFootDone, laidCount, type PlayState } from './state';
import { along, isInside } from './view';

/** What the tiles are stepping stones across, with the color of its ripples. */
const CROSSINGS = [
  { fill: PAINT.water, ripple: PAINT.cream },
  { fill: PAINT.wood, ripple: PAINT.soil },
  { fill: PAINT.water, ripple: PAINT.sky },
] as const;

const point = ({ x, y }: Place): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

const through = (places: readonly Place[]): string =>
  `M${places.flatMap((place) => [-0.45, 0.45].map((way) => point(along(place, way * place.side)))).join('L')}`;

function Blot({ d, width, fill }: { d: string; width: number; fill: string }): ReactNode {
  return (
    <>
      <path d={d} stroke={INK} strokeWidth={width + 6} />
      <path d={d} stroke={fill} strokeWidth={width} />
    </>
  );
}

function Crossing({ state, places }: { state: PlayState; places: readonly Place[] }): ReactNode {
  const { fill, ripple } = CROSSINGS[state.errand.hen % CROSSINGS.length] ?? CROSSINGS[0];
  const stones = places.slice(0, -1);
  const { side } = stones[0] as Place;
  return (
    <>
      <Blot d={through(stones)} width={1.72 * side} fill={fill} />
      {stones.flatMap((stone, at) =>
        [-1, 1].map((bank) => (
          <path
            key={`${at} ${bank}`}
            transform={`translate(${point(stone)}) rotate(${stone.angle}) scale(${side / 100})`}
            d={`M${bank * 28 - 24} ${bank * 68 + 2}q8-8 16 0t16 0 16 0`}
            stroke={ripple}
            strokeWidth={4}
          />
        )),
      )}
    </>
  );
}

/** A finished foot leaves its print under the tiles. */
function Footprint({ state: { table }, places }: { state: PlayState; places: readonly Place[] }): ReactNode {
  const heel = places[table.findIndex(({ as }) => as === 'double')] as Place;
  const { x, y, side } = heel;
  const toes = places.filter((_, at) => table[at]?.as === 'toe');
  const d = toes.map((toe) => `M${x - 0.3 * side} ${y}L${point(along(toe, 0.75 * side))}`).join('');
  return (
    <g className={styles.footprint}>
      <Blot d={`${d}${through([heel])}`} width={1.4 * side} fill={PAINT.gold} />
    </g>
  );
}

/** The piece that holds the opening double. */
function Starter({ place: { x, y, side } }: { place: Place }): ReactNode {
  return <circle cx={x} cy={y} r={1.25 * side} fill="var(--starter)" stroke={PAINT.wood} strokeWidth={0.06 * side} />;
}

/** What lies under the tiles: water or mud for a line, and the print of a finished foot. */
export function Ground({
  state,
  places,
  box,
  limits,
}: BoardProps<PlayState> & { places: readonly Place[]; box: Box }): ReactNode {
  const { table, dials } = state;
  const first = places[0] as Place;
  return (
    <svg className={styles.ground} width={limits.width} height={limits.height} aria-hidden>
      {dials.task === 'line' && <Crossing state={state} places={places} />}
      {dials.task === 'round' && isInside(first, box) && <Starter place={first} />}
      {isFootDone(table, laidCount(state)) && <Footprint state={state} places={places} />}
    </svg>
  );
}
