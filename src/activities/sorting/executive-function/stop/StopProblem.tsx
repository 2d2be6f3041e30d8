import type { ReactNode } from 'react';
import { isDouble } from '../../../../tiles/tile';
import { phrase } from '../../../../words/phrase';
import type { Place } from '../../../boards/arrange';
import { inCells, LYING } from '../../../boards/cells';
import { tileIn } from '../../../boards/facing';
import { At, Drawing, Prompt } from '../../../sheets/parts';
import type { SheetProps } from '../../../sheets/worksheet';
import { FacingTile } from '../FacingTile';
import type { StopState } from './rules';

export function StopProblem({ state: { trials, dials }, area, answers }: SheetProps<StopState>): ReactNode {
  const places = inCells(trials.length, LYING, area);
  return (
    <>
      <Prompt phrase={phrase('executiveFunction.sheet.stop')} />
      <Drawing area={area}>
        {trials.map(({ halves }, at) => (
          <At key={at} place={places[at] as Place}>
            <FacingTile halves={halves} colored={dials.colored} flat />
            {answers && !isDouble(tileIn(halves)) && (
              <path d="M-1 .52 1-.52" stroke="#000" strokeWidth={0.08} strokeLinecap="round" data-answer={at} />
            )}
          </At>
        ))}
      </Drawing>
    </>
  );
}
