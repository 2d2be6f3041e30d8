import type { CSSProperties, ReactNode } from 'react';
import { classes } from '../../../ui/classes';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import { BLANK, type Pip } from '../../errands/faces';
import { PipCard, type PipCardProps } from '../../errands/PipCard';
import styles from './Board.module.css';
import type { HalfPlace } from './layout';

export function squareAt({ x, y, side }: Place): CSSProperties {
  return { left: x - side / 2, top: y - side / 2, width: side, height: side, '--side': `${side}px` } as CSSProperties;
}

/** A square on one of a half's pips. `size` is in half widths. */
export function onPip({ x, y, side }: Place, pip: Pip, size: number): Place {
  return { x: x + pip.x * side, y: y + pip.y * side, side: size * side, angle: 0 };
}

interface BigHalfProps extends PipCardProps {
  place: HalfPlace;
  /** Where a new pip comes flying from. */
  from?: Pick<Pip, 'x' | 'y'>;
}

/** The half that is worked on, as part of a whole tile where there is room. */
export function BigHalf({ card, place, from, ...look }: BigHalfProps): ReactNode {
  const { t } = useWords();
  const style = {
    ...squareAt(place),
    width: place.side * (place.whole ? 2 : 1),
    ...(from && { '--from': `${from.x}px, ${from.y}px` }),
  };
  return (
    <div
      className={classes(styles.tile, from && styles.filling)}
      style={style}
      role="img"
      aria-label={t('errands.say.shown')}
    >
      <PipCard card={place.whole ? { ...card, faces: [card.faces[0], card.faces[1] ?? BLANK] } : card} {...look} />
    </div>
  );
}
