import { useMemo, type ReactNode } from 'react';
import type { BoardProps } from '../../contract';
import { ChoiceAt } from '../model-and-choices/ChoiceAt';
import { Differences } from '../model-and-choices/Differences';
import { PatternTile } from '../model-and-choices/PatternTile';
import type { Face } from '../model-and-choices/patterns';
import { differenceMissed } from '../model-and-choices/round';
import { Stage } from '../model-and-choices/Stage';
import { useScenery } from '../model-and-choices/useScenery';
import { viewOf } from './cover';
import { HiddenTile } from './HiddenTile';
import { stagingFor } from './layout';
import type { ClosureState } from './rules';
import { Yard } from './Yard';

/** After a miss, only what could have been seen is pointed out. */
function differenceInSight(state: ClosureState): Face | undefined {
  const cells = differenceMissed(state);
  return cells && [cells[0] & viewOf(state.cover, 0).seen, cells[1] & viewOf(state.cover, 1).seen];
}

export default function Board({ state, limits }: BoardProps<ClosureState>): ReactNode {
  const { dials, cover, choices, found, answer, missed } = state;
  const { stage, model, places } = useMemo(() => stagingFor(dials, limits), [dials, limits]);
  const inYard = useScenery() === 'playful';
  const difference = differenceInSight(state);
  return (
    <>
      <Stage stage={stage} model={model}>
        {inYard && <Yard width={stage.width / model.side} />}
        <HiddenTile model={state.model} cover={cover} found={found} />
        <Differences cells={difference} />
      </Stage>
      {places.map((place, at) => (
        <ChoiceAt key={at} round={state} at={at} place={place}>
          <PatternTile face={choices[at] as Face} pips="round" ring={found && at === answer} colored />
          {at === missed && <Differences cells={difference} />}
        </ChoiceAt>
      ))}
    </>
  );
}
