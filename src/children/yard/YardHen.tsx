import { useRef, type CSSProperties, type ReactNode } from 'react';
import { henName } from '../../activities/errands/errand';
import type { InputMethod } from '../../storage/item';
import { FEATHERS } from '../../ui/art/Chicken';
import { Hen, type Mood } from '../../ui/art/Hen';
import { Thing } from '../../ui/art/Thing';
import { classes } from '../../ui/classes';
import type { Box } from '../../ui/input/geometry';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import type { Resident } from './contents';
import { Shine } from './Sparkles';
import { henKey, useBeat, type Show } from './useShow';
import { movedTo, useWalk } from './useWalk';
import styles from './Yard.module.css';

/** What comes out of the sack, in turn. */
export const MEALS = ['seed', 'berry', 'apple'] as const;
export type Meal = (typeof MEALS)[number];

/** In her own lengths a second. */
const [STROLL, RUN] = [0.55, 2.6];

interface YardHenProps {
  resident: Resident;
  /** How many of her gifts she wears. */
  gifts: number;
  /** Where she is, or is going. */
  box: Box;
  /** What she does when she gets there. */
  mood: Mood;
  runs: boolean;
  held: boolean;
  chosen: boolean;
  /** What there is to eat where she stands. */
  meal?: Meal;
  /** She answers this touch with an egg. */
  lays: boolean;
  /** Of all that is new here, she is to be touched first. */
  first: boolean;
  show: Show;
  onTouch(method: InputMethod): void;
}

export function YardHen({
  resident,
  gifts,
  box,
  mood,
  runs,
  held,
  chosen,
  meal,
  lays,
  first,
  show,
  onTouch,
}: YardHenProps): ReactNode {
  const { hen, chicks, butterfly, newest } = resident;
  const name = useWords().text(henName(hen));
  const beat = useBeat(show, henKey(hen));
  const body = useRef<HTMLDivElement>(null);
  const { walking, left = hen % 2 === 1 } = useWalk(body, box, box.width * (runs ? RUN : STROLL), held && !runs);
  const answering = beat === 0 ? 'talk' : 'happy';
  const size = { width: box.width, height: box.height };
  return (
    <>
      {meal && (
        <span
          className={classes(styles.seed, left && styles.left)}
          style={{ left: box.x, top: box.y, ...size }}
          data-seed={meal}
        >
          {meal !== 'seed' && <Thing name={meal} />}
        </span>
      )}
      <div
        ref={body}
        className={classes(styles.hen, left && styles.left, walking && styles.walking)}
        style={{ ...size, transform: movedTo(box), zIndex: beat === undefined ? 2 : 5 }}
        data-hen={hen}
      >
        <span className={styles.followers}>
          {Array.from({ length: chicks }, (_, at) => (
            <Thing key={at} name="chick" className={styles.chick} style={{ '--at': at } as CSSProperties} />
          ))}
          {butterfly && <Thing name="butterfly" className={styles.butterfly} />}
          {lays && beat !== undefined && <Thing name="egg" color={FEATHERS[hen]} className={styles.laid} />}
          {newest === 'treat' && <Thing name="berry" className={styles.treat} />}
        </span>
        <Target
          look="bare"
          label={name}
          className={styles.henTarget}
          selected={chosen}
          draggable
          data-new={newest && ''}
          onActivate={onTouch}
        >
          {newest && <Shine who={henKey(hen)} newest={first} show={show} />}
          <Hen
            hen={hen}
            gifts={gifts}
            left={left}
            mood={walking ? 'walk' : beat === undefined ? mood : answering}
            className={styles.art}
          />
        </Target>
        {beat !== undefined && (
          <span className={styles.henName} aria-hidden>
            {name}
          </span>
        )}
      </div>
    </>
  );
}
