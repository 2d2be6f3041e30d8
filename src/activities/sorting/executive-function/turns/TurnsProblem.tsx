import type { ReactNode } from 'react';
import type { Place } from '../../../boards/arrange';
import { inCells, type Cell } from '../../../boards/cells';
import { AnswerBox, At, Drawing, Prompt } from '../../../sheets/parts';
import type { SheetProps } from '../../../sheets/worksheet';
import { FacingTile } from '../FacingTile';
import { isSigned, numberBy, ruleAt } from './halfRules';
import { patternPhrase, type TurnsState } from './rules';
import { RuleSign } from './RuleSign';

/** A standing tile, with its sign over its box beside it. */
const CELL: Cell = { width: 2.5, height: 2.5, angle: 0 };

export function TurnsProblem({ state, area, answers }: SheetProps<TurnsState>): ReactNode {
  const { trials, dials } = state;
  const places = inCells(trials.length, CELL, area);
  return (
    <>
      <Prompt phrase={patternPhrase(state)} />
      <Drawing area={area}>
        {trials.map((halves, at) => (
          <At key={at} place={places[at] as Place}>
            <FacingTile halves={halves} x={-0.5} angle={90} colored={dials.colored} flat />
            {(answers || isSigned(dials, at)) && (
              <g transform="translate(0.55 -0.52)">
                <RuleSign rule={ruleAt(dials, at)} />
              </g>
            )}
            <AnswerBox
              place={{ x: 0.55, y: 0.53, side: 0.9, angle: 0 }}
              answer={answers && numberBy(ruleAt(dials, at), halves)}
            />
          </At>
        ))}
      </Drawing>
    </>
  );
}
