import type { ReactNode } from 'react';
import { Thing } from '../../../ui/art/Thing';
import type { BoardProps } from '../../contract';
import type { QuizPlaces } from '../../errands/quiz/layout';
import type { QuizState } from '../../errands/quiz/quiz';
import { QuizBoard } from '../../errands/quiz/QuizBoard';
import { useHens } from '../../runner/useHens';

/** Something in each place of the row, growing from left to right, shows which way the row runs. */
function Growing({ state: { errand }, limits, places }: BoardProps<QuizState> & { places: QuizPlaces }): ReactNode {
  const hens = useHens();
  return (
    <svg width={limits.width} height={limits.height} style={{ position: 'absolute' }} aria-hidden>
      {places.shown.map(({ x, y, side }, at, { length }) => {
        const size = side * (0.26 + (0.54 * at) / Math.max(1, length - 1));
        const box = { x: x - size / 2, y: y + side * 0.4 - size, width: size, height: size };
        return hens ? (
          <Thing key={at} name={errand.thing === 'seed' ? 'chick' : errand.thing} {...box} />
        ) : (
          <rect
            key={at}
            {...box}
            x={x - side * 0.12}
            width={side * 0.24}
            rx={4}
            fill="var(--accent)"
            stroke="var(--on-accent)"
            strokeWidth={2}
          />
        );
      })}
    </svg>
  );
}

export default function Board(props: BoardProps<QuizState>): ReactNode {
  const { several, lesson } = props.state;
  const scenery = (places: QuizPlaces, shown: ReactNode): ReactNode => (
    <>
      {shown}
      {several && lesson.length === 0 && <Growing {...props} places={places} />}
    </>
  );
  return <QuizBoard {...props} scenery={scenery} />;
}
