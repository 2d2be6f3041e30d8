import { useContext, type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { currentPlayer } from '../../storage/players';
import { Hen, type Mood } from '../../ui/art/Hen';
import { classes } from '../../ui/classes';
import type { Square } from '../errands/scenery/places';
import { useGifts } from '../errands/useGifts';
import { FLOCK_SIZE } from '../flock';
import { KeeperContext } from '../runner/keeper';
import styles from './Board.module.css';
import { leftOf, type RaceLayout } from './layout';
import type { RaceState } from './race';
import { SeatedHens } from './SeatedHens';

/** The two chickens, who are never alike. A player runs with her own, and a client with the first of the flock. */
export function useRaceHens({ racers, errand }: RaceState): readonly [number, number] {
  const seated = useContext(SeatedHens);
  const own = useContext(KeeperContext) ? 0 : currentPlayer().hen;
  const near = seated[0] ?? racers[0].hen ?? own;
  const far = seated[1] ?? racers[1].hen ?? errand.hen;
  return [near, far === near ? (far + 1) % FLOCK_SIZE : far];
}

/** A hen, or in the plain look a counter: the first seat's is round and the second's square. */
export function Piece({
  hen,
  seat,
  mood,
  left,
}: {
  hen: number;
  seat: number;
  mood?: Mood;
  left?: boolean;
}): ReactNode {
  const gifts = useGifts(hen);
  if (useSettings().look === 'playful') return <Hen hen={hen} mood={mood} left={left} gifts={gifts} />;
  return (
    <svg viewBox="0 0 100 100" aria-hidden>
      <rect className={styles[`counter${seat}`]} x="27" y="48" width="46" height="46" rx={seat === 0 ? 23 : 7} />
    </svg>
  );
}

interface RunnersProps {
  state: RaceState;
  layout: RaceLayout;
  scroll: number;
  /** Once the race is over, they dance on either side of this. */
  prize?: Square;
}

export function Runners({ state, layout, scroll, prize }: RunnersProps): ReactNode {
  const hens = useRaceHens(state);
  const { side, hen, lane, numbersTop } = layout;
  return ([1, 0] as const).map((seat) => {
    const at = state.stage === 'over' ? state.squares : state.racers[seat].at;
    const place = prize
      ? { ...prize, left: prize.left + prize.side * (seat === 0 ? -0.95 : 0.95) }
      : { left: leftOf(layout, at) + (side - hen) / 2 - scroll, top: numbersTop - seat * lane - hen * 1.04, side: hen };
    const transform = `translate(${place.left}px, ${place.top}px) scale(${place.side / hen})`;
    return (
      <div
        key={seat}
        className={classes(styles.runner, prize && styles.dancing)}
        style={{ width: hen, height: hen, transform }}
        data-at={at}
      >
        <div className={classes(at > 0 && (at % 2 ? styles.hopOdd : styles.hopEven))}>
          <Piece
            hen={hens[seat]}
            seat={seat}
            mood={at === state.squares ? 'happy' : 'idle'}
            left={prize && seat === 1}
          />
        </div>
      </div>
    );
  });
}
