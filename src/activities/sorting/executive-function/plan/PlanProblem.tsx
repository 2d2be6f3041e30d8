import type { ReactNode } from 'react';
import { half, phrase } from '../../../../words/phrase';
import type { Place } from '../../../boards/arrange';
import { inCells, type Cell } from '../../../boards/cells';
import { tileIn } from '../../../boards/facing';
import { snake } from '../../../boards/snake';
import { AnswerBox, At, Drawing, Prompt } from '../../../sheets/parts';
import type { SheetProps } from '../../../sheets/worksheet';
import { FacingTile } from '../FacingTile';
import { Bank } from './Bank';
import { tilesAlong } from './deal';
import { banksOf, type PlanState } from './rules';

const LETTERS = 'ABCDEFGHJKLM';
/** A lying tile with its letter before it. */
const CELL: Cell = { width: 3, height: 1.3, angle: 0 };
const BRIDGE_SHARE = 0.42;

export function PlanProblem({ state, area, answers }: SheetProps<PlanState>): ReactNode {
  const { pile, way, dials } = state;
  const { colored } = dials;
  const [from, to] = banksOf(state);
  const cut = area.height * BRIDGE_SHARE;
  const places = snake(way.length + 1, { ...area, height: cut });
  const onTray = inCells(pile.length, CELL, { ...area, top: cut, height: area.height - cut });
  const letterOf = (id: string): string => LETTERS.charAt(pile.findIndex((halves) => tileIn(halves).id === id));
  return (
    <>
      <Prompt
        phrase={phrase('executiveFunction.say.plan.prompt', { from: half(from), to: half(to) })}
        colored={colored}
      />
      <Drawing area={area}>
        <Bank place={places[0] as Place} number={from} colored={colored} />
        <Bank place={places.at(-1) as Place} number={to} colored={colored} far />
        {tilesAlong(way).map(({ id }, at) => {
          const place = places[at + 1] as Place;
          return (
            <g key={id}>
              <At place={place}>
                <rect
                  x={-0.98}
                  y={-0.49}
                  width={1.96}
                  height={0.98}
                  rx={0.14}
                  transform={`rotate(${place.angle})`}
                  fill="none"
                  stroke="#000"
                  strokeWidth={0.025}
                />
              </At>
              <AnswerBox place={{ ...place, side: 0.8 * place.side }} answer={answers && letterOf(id)} />
            </g>
          );
        })}
        {pile.map((halves, at) => (
          <At key={at} place={onTray[at] as Place}>
            <text
              transform="scale(0.01)"
              x={-105}
              y={20}
              fontSize={56}
              fontWeight={700}
              textAnchor="middle"
              data-letter={LETTERS[at]}
            >
              {LETTERS[at]}
            </text>
            <FacingTile halves={halves} x={0.3} colored={colored} flat />
          </At>
        ))}
      </Drawing>
    </>
  );
}
