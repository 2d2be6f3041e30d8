import type { ReactNode } from 'react';
import { phrase } from '../../words/phrase';
import { span } from '../boards/counts';
import { word } from '../errands/lesson';
import { PipCardShape } from '../errands/PipCard';
import { At, Drawing, Prompt } from '../sheets/parts';
import styles from '../sheets/parts.module.css';
import type { SheetProps, Worksheet } from '../sheets/worksheet';
import type { RaceDials } from './levels';
import type { Move, RaceState } from './race';
import { cardOf } from './tile';

/** One move of the race: a counter on the track, and the tile that was turned up. */
function Problem({ state: { squares, racers }, area, answers }: SheetProps<RaceState>): ReactNode {
  const { moves } = racers[0];
  // The other racer's tiles pick the move, so that a page's problems are spread along the track.
  const move = moves[1 + (racers[1].moves.reduce((sum, { to }) => sum + to, 0) % (moves.length - 1))] as Move;
  const side = Math.min(area.width / squares, area.height * 0.4);
  const tileSide = Math.min(area.height - side * 1.7, area.width / 6);
  const square = (number: number): number => (number - 0.5) * side;
  const y = area.height - side / 2;
  return (
    <>
      <Prompt phrase={phrase('race.sheet.ask', { from: word(move.from) })} />
      <Drawing area={area}>
        <At place={{ x: tileSide, y: tileSide / 2, side: tileSide, angle: 0 }}>
          <PipCardShape card={cardOf(move)} flat />
        </At>
        <path
          d={`M${square(move.from)} ${y - side * 0.55}l${-side * 0.3} ${-side * 0.45}h${side * 0.6}z`}
          data-from={move.from}
        />
        {span(1, squares).map((number) => (
          <At key={number} place={{ x: square(number), y, side, angle: 0 }}>
            <rect x={-0.5} y={-0.5} width={1} height={1} fill="#fff" stroke="#000" strokeWidth={0.03} />
            {answers && number === move.to && <circle className={styles.ring} r={0.46} data-answer={number} />}
            <text className={styles.written} transform="scale(0.0075)" y={26}>
              {number}
            </text>
          </At>
        ))}
      </Drawing>
    </>
  );
}

export default { perPage: () => 4, how: () => 'race.sheet.how', Problem } satisfies Worksheet<RaceDials, RaceState>;
