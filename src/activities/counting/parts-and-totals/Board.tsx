import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import type { Place } from '../../boards/arrange';
import type { BoardProps } from '../../contract';
import type { QuizPlaces } from '../../errands/quiz/layout';
import type { QuizState } from '../../errands/quiz/quiz';
import { QuizBoard } from '../../errands/quiz/QuizBoard';
import styles from './Board.module.css';

/** The tile holds its end down, until one with the same total sits on the other. */
function Seesaw({ ends, level, children }: { ends: readonly Place[]; level: boolean; children: ReactNode }): ReactNode {
  const [left, right] = ends as [Place, Place];
  const { side } = left;
  const [x, y] = [(left.x + right.x) / 2, left.y + side * 0.62];
  const [length, thickness] = [right.x - left.x + side * 2.1, side * 0.1];
  return (
    <>
      <svg className={styles.part} aria-hidden>
        <path className={styles.pivot} d={`M${x} ${y}l${side * 0.24} ${side * 0.3}h${side * -0.48}z`} />
      </svg>
      <div className={styles.beam} style={{ transformOrigin: `${x}px ${y}px` }} data-level={level || undefined}>
        <svg className={styles.part} aria-hidden>
          <rect
            className={styles.plank}
            x={x - length / 2}
            y={y - thickness / 2}
            width={length}
            height={thickness}
            rx={thickness / 2}
          />
        </svg>
        {children}
      </div>
    </>
  );
}

export default function Board(props: BoardProps<QuizState>): ReactNode {
  const { asked, stage } = props.state;
  const balances = useSettings().look === 'playful' && asked.startsWith('balance');
  const onSeesaw = (places: QuizPlaces, shown: ReactNode): ReactNode => (
    <Seesaw ends={places.shown} level={stage === 'solved'}>
      {shown}
    </Seesaw>
  );
  return <QuizBoard {...props} scenery={balances ? onSeesaw : undefined} />;
}
