import type { ReactNode } from 'react';
import type { Place } from '../../../boards/arrange';
import { AnswerBox, At, Drawing, Prompt } from '../../../sheets/parts';
import type { SheetProps } from '../../../sheets/worksheet';
import { FacingTile } from '../FacingTile';
import { isSigned, numberBy, ruleAt } from './halfRules';
import { patternPhrase, type TurnsState } from './rules';
import { RuleSign } from './RuleSign';

/** An odd number, so that no column keeps to one rule. */
const COLUMNS = 5;
/** In tile sides: a standing tile, with its sign over its box beside it. */
const CELL = 2.5;

export function TurnsProblem({ state, area, answers }: SheetProps<TurnsState>): ReactNode {
  const { trials, dials } = state;
  const across = area.width / COLUMNS;
  const side = Math.min(across, area.height / Math.ceil(trials.length / COLUMNS)) / CELL;
  const placeOf = (at: number): Place => ({
    x: ((at % COLUMNS) + 0.5) * across,
    y: (Math.floor(at / COLUMNS) + 0.5) * CELL * side,
    side,
    angle: 0,
  });
  return (
    <>
      <Prompt phrase={patternPhrase(state)} />
      <Drawing area={area}>
        {trials.map((halves, at) => (
          <At key={at} place={placeOf(at)}>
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
