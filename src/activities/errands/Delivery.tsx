import type { ReactNode } from 'react';
import { Thing } from '../../ui/art/Thing';
import type { Errand } from './errand';
import { Confetti } from './scenery/Confetti';
import { CORNERS } from './scenery/corners';
import { heap, type Square } from './scenery/places';
import { boxOf, Prop } from './scenery/Prop';
import styles from './scenery/scenery.module.css';

/** The last thing leaves within this long of the first, however many there are. */
const FLIGHTS_MS = 700;
const MOST_APART_MS = 220;

interface DeliveryProps {
  thing: Errand['thing'];
  holder: Square;
  visitor: Square;
  brought?: number;
  from?: { readonly x: number; readonly y: number };
  color?: string;
  solved: boolean;
}

/** What the things are wanted for, the things as they fly to it, and whoever then comes to see them. */
export function Delivery({ thing, holder, visitor, brought = 0, from, color, solved }: DeliveryProps): ReactNode {
  const corner = CORNERS[thing];
  const apart = Math.min(MOST_APART_MS, FLIGHTS_MS / brought);
  return (
    <>
      <Prop place={holder}>{corner.holder}</Prop>
      {heap(brought, holder, corner.bed).map((place, at) => {
        const [x, y] = [place.left + place.side / 2, place.top + place.side / 2];
        // Before the end, things come one at a time, and none has to wait its turn.
        const wait = solved ? at * apart : 0;
        const flight = { '--x': `${(from?.x ?? x) - x}px`, '--y': `${(from?.y ?? 0) - y}px`, '--wait': `${wait}ms` };
        return (
          <div key={at} className={styles.flight} style={{ ...boxOf(place), ...flight }}>
            <Thing name={thing} color={color} className={styles[corner.rest]} />
          </div>
        );
      })}
      {solved && (
        <>
          <Prop place={visitor} units={100} className={styles[corner.arrives]}>
            {corner.visitor}
          </Prop>
          <Confetti x={holder.left + holder.side / 2} y={holder.top + holder.side * 0.6} reach={holder.side * 0.8} />
        </>
      )}
    </>
  );
}
