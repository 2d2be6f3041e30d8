import type { ReactNode } from 'react';
import { phrase } from '../../../words/phrase';
import type { Place } from '../../boards/arrange';
import { inCells, type Cell } from '../../boards/cells';
import { Folded, sidesOf } from '../../sheets/Folded';
import { AnswerBox, Prompt, SheetTile } from '../../sheets/parts';
import type { SheetProps, Worksheet } from '../../sheets/worksheet';
import { doubleOf } from './deal';
import type { SpanDials } from './levels';
import { wantedIn, type SpanState } from './rules';

/** A tile, and a numeral or a box to its left. */
const NUMBERED: Cell = { width: 3.2, height: 1.25, angle: 0 };

const along = (place: Place, by: number, size = 1): Place => ({
  ...place,
  x: place.x + by * place.side,
  side: size * place.side,
});

function Problem({ state, area, answers }: SheetProps<SpanState>): ReactNode {
  const { dials, sequence, tray } = state;
  const { look, answer } = sidesOf(area);
  const turnsOf = (number: number): string =>
    wantedIn(state)
      .flatMap((wanted, at) => (wanted === number ? at + 1 : []))
      .join();
  return (
    <>
      <Prompt phrase={phrase(`sequentialMemory.sheet.${dials.order}`)} />
      <Folded area={area}>
        {inCells(sequence.length, NUMBERED, look).map((place, at) => (
          <g key={at} data-shown={at + 1}>
            <text
              x={along(place, -1).x}
              y={place.y + 0.18 * place.side}
              fontSize={0.5 * place.side}
              fontWeight={700}
              textAnchor="middle"
            >
              {String.fromCharCode('A'.charCodeAt(0) + at)}
            </text>
            <SheetTile tile={doubleOf(sequence[at] as number)} place={along(place, 0.4)} colored={dials.colored} />
          </g>
        ))}
        {inCells(tray.length, NUMBERED, answer).map((place, at) => (
          <g key={at} data-offered>
            <AnswerBox place={along(place, -1.06, 0.8)} answer={answers && (turnsOf(tray[at] as number) || false)} />
            <SheetTile tile={doubleOf(tray[at] as number)} place={along(place, 0.42)} colored={dials.colored} />
          </g>
        ))}
      </Folded>
    </>
  );
}

export default {
  perPage: ({ tiles }) => (tiles <= 4 ? 4 : 3),
  how: () => 'sequentialMemory.sheet.how',
  Problem,
} satisfies Worksheet<SpanDials, SpanState>;
