import type { ReactNode } from 'react';
import { AnswerBox, At, Drawing } from '../../sheets/parts';
import type { SheetProps, Worksheet } from '../../sheets/worksheet';
import type { MathDials } from './levels';
import { targetOf } from './problem';
import type { MathState } from './state';
import { Figure, Sign, Term } from './Term';

// Lengths are in half tiles.
const [SIGN, BOX, TARGET, INDENT] = [0.6, 1.4, 0.8, 0.5];
const STEP = 2 + SIGN;

/** One line: the tiles, and a box for the answer. Paper cannot take a tile away, so all of them show. */
function Problem({ state: { dials, pairs, answer }, area, answers }: SheetProps<MathState>): ReactNode {
  const makesTen = dials.task === 'make-ten';
  const box = pairs.length * STEP;
  const length = box + BOX + (makesTen ? SIGN + TARGET : 0);
  const side = Math.min(area.height / BOX, area.width / (length + INDENT));
  const [left, y] = [(area.width - (length - INDENT) * side) / 2, area.height / 2];
  return (
    <Drawing area={area}>
      <At place={{ x: left, y, side, angle: 0 }}>
        {pairs.map((pair, at) => (
          <g key={at} transform={`translate(${at * STEP + 1} 0)`}>
            <Term pair={pair} dials={dials} flat />
            <Sign sign={makesTen || at < pairs.length - 1 ? '+' : '='} x={STEP / 2} />
          </g>
        ))}
        {makesTen && (
          <>
            <Sign sign="=" x={box + BOX + SIGN / 2} />
            <Figure x={length - TARGET / 2} size={0.75}>
              {targetOf(dials)}
            </Figure>
          </>
        )}
      </At>
      <g data-answer={answers ? answer : undefined}>
        <AnswerBox place={{ x: left + (box + BOX / 2) * side, y, side: side * BOX, angle: 0 }} answer={false} />
        {answers && (
          <Figure x={left + (box + BOX / 2) * side} y={y} size={side * 0.7}>
            {answer}
          </Figure>
        )}
      </g>
    </Drawing>
  );
}

export default {
  perPage: () => 5,
  how({ tiles, numerals }) {
    if (tiles > 1) return 'mentalMath.sheet.running';
    return numerals ? 'mentalMath.sheet.inHead' : 'mentalMath.sheet.count';
  },
  Problem,
} satisfies Worksheet<MathDials, MathState>;
