import type { ReactNode } from 'react';
import { indexOfTile, type Tile } from '../../../tiles/tile';
import { Chicken } from '../../../ui/art/Chicken';
import type { Place } from '../../boards/arrange';
import { searchField } from '../../boards/search/layout';
import type { Search } from '../../boards/search/state';
import { perchAt, stepsBetween } from '../../boards/search/trail';
import type { BoardLimits } from '../../contract';
import { useHens } from '../useHens';
import styles from './Guide.module.css';

const TRAVEL_MS = 900;
/** A white hen would be lost on ivory. */
const ORANGE_HEN = 2;
/** Both point to the right, and are one unit long. */
const FOOTPRINT = 'M-.5 0H.5M0 0 .36-.36M0 0 .36.36';
const ARROWHEAD = 'M-.2-.4.2 0-.2.4';

interface LegProps {
  from: Place;
  to: Place;
  size: number;
  shape: string;
}

/** The marks appear one after another, as the guide passes. */
function Leg({ from, to, size, shape }: LegProps): ReactNode {
  return stepsBetween(from, to, size * 1.5).map(({ x, y, angle, share }) => (
    <g
      key={share}
      className={styles.step}
      transform={`translate(${x} ${y}) rotate(${angle}) scale(${size})`}
      style={{ animationDelay: `${Math.round(share * TRAVEL_MS)}ms` }}
    >
      <path className={styles.edge} d={shape} />
      <path d={shape} />
    </g>
  ));
}

interface GuideProps {
  state: Search;
  places: readonly Place[];
  limits: BoardLimits;
}

/** Leads the eye from the last find to each miss, and leaves a trail that shows the way without any motion. */
export function Guide({ state: { tiles, found, misses, headedFor }, places, limits }: GuideProps): ReactNode {
  const playful = useHens();
  const placeOf = (tile: Tile): Place => places[indexOfTile(tiles, tile)] as Place;
  const field = searchField(limits);
  const last = found.at(-1);
  const start = last ? placeOf(last) : { x: field.width / 2, y: field.height, side: 0, angle: 0 };
  const stops = [start, ...misses.map(placeOf)];
  const here = stops[headedFor] as Place;
  const [from, to] = stops.slice(Math.max(0, headedFor - 1)) as [Place, Place];

  const size = Math.min(110, field.height / 3, Math.max(field.minSide * 1.2, to.side * 0.9));
  const { x, y, below } = perchAt(here, size, limits.height);
  const box = { width: size, height: size, translate: `${Math.round(x - size / 2)}px ${Math.round(y - size / 2)}px` };

  return (
    <>
      <svg className={styles.trail} aria-hidden>
        {stops.slice(1, headedFor + 1).map((stop, at) => (
          <Leg
            key={at}
            from={stops[at] as Place}
            to={stop}
            size={size * 0.28}
            shape={playful ? FOOTPRINT : ARROWHEAD}
          />
        ))}
      </svg>
      <div className={styles.guide} style={{ ...box, transitionDuration: `${TRAVEL_MS}ms` }} data-guide={headedFor}>
        {playful ? (
          <Chicken hen={ORANGE_HEN} className={to.x < from.x ? styles.facingLeft : undefined} />
        ) : (
          <svg className={below ? styles.facingUp : undefined} viewBox="0 0 100 100" aria-hidden>
            <path className={styles.pointer} d="M50 94 18 56h19V22h26v34h19z" />
          </svg>
        )}
      </div>
    </>
  );
}
