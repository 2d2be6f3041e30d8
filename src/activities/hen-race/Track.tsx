import { memo, type ReactNode } from 'react';
import { OUTLINE } from '../../ui/art/Chicken';
import { Thing } from '../../ui/art/Thing';
import { classes } from '../../ui/classes';
import { span } from '../boards/counts';
import type { Errand } from '../errands/errand';
import { CORNERS } from '../errands/scenery/corners';
import styles from './Board.module.css';
import { leftOf, type RaceLayout } from './layout';

interface TrackProps {
  layout: RaceLayout;
  squares: number;
  /** The squares after `from` and up to `reached` are marked, as hopped on or counted in this move. */
  from: number;
  reached: number;
  /** The numbers after `reached` are hidden. */
  covered: boolean;
  /** What waits at the end. */
  goal?: Errand['thing'];
}

function Flag({ x, y, side }: { x: number; y: number; side: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${side / 100})`} {...OUTLINE}>
      <path d="M8 0v-190h8V0z" fill="#fff" />
      <path d="M16-186h72v54H16z" fill="#fff" />
      <path
        d="M16-186h18v54H16zm36 0h18v54H52zM16-168h72v18H16z"
        fillRule="evenodd"
        fill={OUTLINE.stroke}
        stroke="none"
      />
    </g>
  );
}

/** Equal squares in a straight line, each with its number under two lanes. */
export const Track = memo(function Track({ layout, squares, from, reached, covered, goal }: TrackProps): ReactNode {
  const { side, top, numbersTop, length } = layout;
  const bottom = numbersTop + side;
  return (
    <svg className={styles.track} width={length} height={bottom + 8} aria-hidden>
      <rect
        className={styles.start}
        x={leftOf(layout, 0)}
        y={top}
        width={side * 1.2}
        height={bottom - top}
        rx={side * 0.3}
      />
      <path
        className={styles.arrow}
        transform={`translate(${leftOf(layout, 0)} ${numbersTop}) scale(${side / 100})`}
        d="M26 50h46M54 30l20 20-20 20"
      />
      {span(1, squares).map((square) => {
        const x = leftOf(layout, square);
        const marked = square > from && square <= reached;
        return (
          <g
            key={square}
            className={classes(styles.square, styles[`tint${square % 5}`], marked && styles.marked)}
            data-square={square}
          >
            <rect className={styles.lanes} x={x} y={top} width={side} height={numbersTop - top} />
            <rect className={styles.plate} x={x} y={numbersTop} width={side} height={side} />
            {!(covered && square > reached) && (
              <text x={x + side / 2} y={numbersTop + side * 0.72} fontSize={side * 0.62}>
                {square}
              </text>
            )}
          </g>
        );
      })}
      <Flag x={leftOf(layout, squares + 1)} y={top + side * 1.3} side={side} />
      {goal && (
        <g
          transform={`translate(${leftOf(layout, squares + 1) + side * 0.08} ${bottom - side * 1.4}) scale(${side / 143})`}
          {...OUTLINE}
        >
          {CORNERS[goal].holder}
          <Thing name={goal} x="50" y={CORNERS[goal].bed * 200 - 98} width="100" height="100" />
        </g>
      )}
    </svg>
  );
});
