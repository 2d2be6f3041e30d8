import type { CSSProperties, ReactNode } from 'react';
import { halfExtent } from '../../../tiles/overlap';
import { OUTLINE } from '../../../ui/art/Chicken';
import { Hen, type HenProps } from '../../../ui/art/Hen';
import { PAINT } from '../../../ui/art/paints';
import { Thing } from '../../../ui/art/Thing';
import type { Place } from '../../boards/arrange';
import { Confetti } from '../../errands/scenery/Confetti';
import { useGifts } from '../../errands/useGifts';
import styles from './Board.module.css';
import type { Box } from './layout';
import { OwnChicken } from './OwnChicken';
import { isFootDone, laidCount, type PlayState } from './state';
import { along, isInside } from './view';

interface WalkersProps {
  state: PlayState;
  places: readonly Place[];
  box: Box;
}

/** A square that stands on a point. */
const standingAt = ({ x, y, side }: Omit<Place, 'angle'>): CSSProperties => ({
  width: side,
  height: side,
  transform: `translate(${x - side / 2}px, ${y - side}px)`,
});

/** On a tile's top edge, clear of its pips, and no bigger than the room above it. */
function perchOn({ x, y, side, angle }: Place, box: Box): Omit<Place, 'angle'> {
  const top = y - (halfExtent(angle).y - 0.1) * side;
  return { x, y: top, side: Math.min(1.15 * side, top - box.top + 6) };
}

/** She hops whenever she has a new `step` to take. */
function Hopper({ at, step, ...hen }: HenProps & { at: Omit<Place, 'angle'>; step: number }): ReactNode {
  return (
    at.side > 20 && (
      <div className={styles.walker} style={standingAt(at)}>
        <div key={step} className={styles.hop}>
          <Hen {...hen} />
        </div>
      </div>
    )
  );
}

function Nest({ place: { x, y, side }, glad }: { place: Place; glad: boolean }): ReactNode {
  return (
    <svg
      className={styles.walker}
      style={standingAt({ x, y: y + 0.55 * side, side: 1.3 * side })}
      viewBox="0 0 100 100"
      aria-hidden
    >
      {[0, 54, 26].map((left, at) => (
        <g key={left} className={glad ? styles.cheer : undefined} style={{ animationDelay: `${500 + at * 130}ms` }}>
          <Thing name="chick" x={left} y={at === 2 ? 30 : 34} width={46} height={46} />
        </g>
      ))}
      <g {...OUTLINE} strokeWidth={2.5}>
        <path d="M2 70h96q-4 28-34 28H36Q6 98 2 70z" fill={PAINT.straw} />
        <path d="M16 80q12 7 26 5m16 4q14 0 26-9" fill="none" />
      </g>
    </svg>
  );
}

/** The hen steps onto each tile that is laid, and from the last one to her chicks. */
function WalkHome({ state, places, box }: WalkersProps): ReactNode {
  const { errand, table, lesson } = state;
  const laid = laidCount(state);
  const [stone, goal, home] = [places[laid - 1] as Place, places.at(-1) as Place, laid === table.length];
  const nest = along(goal, 0.32 * goal.side);
  // Until the view gets to them, the chicks are seen in the distance.
  const small = Math.min(0.8 * goal.side, 0.24 * box.height);
  const faraway = {
    x: box.left + box.width - 0.7 * small,
    y: stone.y - 0.55 * (stone.side + small),
    side: small,
    angle: 0,
  };
  const fromLeft = nest.x > box.left + box.width / 2;
  const beside = {
    x: nest.x + (fromLeft ? -1.1 : 1.1) * goal.side,
    y: nest.y + 0.5 * goal.side,
    side: 1.15 * goal.side,
  };
  return (
    <>
      <Nest place={isInside(goal, box) ? nest : faraway} glad={home} />
      <Hopper
        at={home ? beside : perchOn(stone, box)}
        step={laid}
        hen={errand.hen}
        gifts={useGifts(errand.hen)}
        left={home ? !fromLeft : stone.angle === 180}
        mood={home ? 'happy' : lesson.length > 0 ? 'kind' : 'idle'}
      />
      {home && <Confetti x={nest.x} y={nest.y} reach={1.4 * goal.side} />}
    </>
  );
}

/** As in the real game, a chicken stands on a double until it has its toes. Each toe brings a chick. */
function OnFoot({ state, places, box }: WalkersProps): ReactNode {
  const { errand, table, dials } = state;
  const laid = laidCount(state);
  const double = table.findIndex(({ as }) => as === 'double');
  const [heel, done, alone] = [places[double] as Place, isFootDone(table, laid), dials.task === 'foot'];
  const gifts = useGifts(errand.hen);
  if (laid <= double || (done && !alone)) return null;
  const toes = places.filter((place, at) => alone && at < laid && table[at]?.as === 'toe' && isInside(place, box));
  return (
    <>
      <Hopper
        at={perchOn({ ...heel, x: heel.x - 0.2 * heel.side }, box)}
        step={Number(done)}
        hen={alone ? errand.hen : (errand.hen + 4) % 9}
        gifts={alone ? gifts : 0}
        mood={done ? 'happy' : 'idle'}
      />
      {toes.map((toe) => {
        const { x, y, side } = along(toe, 1.35 * toe.side);
        const at = { x: Math.min(x, box.left + box.width - 0.2 * side), y: y + 0.3 * side, side: 0.7 * side };
        return (
          <div key={toe.angle} className={styles.walker} style={standingAt(at)}>
            <Thing key={Number(done)} name="chick" className={done ? styles.cheer : styles.hatch} />
          </div>
        );
      })}
      {done && <Confetti x={heel.x + heel.side} y={heel.y} reach={2 * heel.side} />}
    </>
  );
}

/** Her own chicken dances on the rack that she has emptied. */
export function Winner({ rack, rival }: { rack: Box; rival: number }): ReactNode {
  const side = Math.min(1.3 * rack.height, 0.7 * rack.width);
  const [x, y] = [rack.left + rack.width / 2, rack.top + 0.9 * rack.height];
  return (
    <>
      <svg className={styles.walker} style={standingAt({ x, y, side })} viewBox="0 0 100 100" aria-hidden>
        <OwnChicken rival={rival} won square={{ x: 0, y: 0, width: 100, height: 100 }} />
      </svg>
      <Confetti x={x} y={y - side / 2} reach={1.4 * side} />
    </>
  );
}

export function Walkers(props: WalkersProps): ReactNode {
  return props.state.dials.task === 'line' ? <WalkHome {...props} /> : <OnFoot {...props} />;
}
