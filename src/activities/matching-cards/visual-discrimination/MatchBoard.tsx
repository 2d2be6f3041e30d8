import { useMemo, type ReactNode } from 'react';
import { Chicken } from '../../../ui/art/Chicken';
import { LYING } from '../../boards/cells';
import type { BoardProps } from '../../contract';
import { ChoiceAt } from '../model-and-choices/ChoiceAt';
import { Differences } from '../model-and-choices/Differences';
import { PatternTile } from '../model-and-choices/PatternTile';
import type { Face } from '../model-and-choices/patterns';
import { differenceMissed } from '../model-and-choices/round';
import { Stage } from '../model-and-choices/Stage';
import { stagingOf } from '../model-and-choices/staging';
import { useScenery } from '../model-and-choices/useScenery';
import { Binoculars } from './Binoculars';
import styles from './Board.module.css';
import { LOOKOUT } from './layout';
import { isColored } from './levels';
import type { DiscriminationState } from './rules';

/** How wide the stage must be, in the model's short sides, for the twin hens to be seen whole. */
const ROOM_FOR_HENS = 5.75;
const HEN = { y: -0.6, width: 1.4, height: 1.4 };

/** The model is seen through binoculars. Its twin, once found, slides onto it. */
export function MatchBoard({ state, limits }: BoardProps<DiscriminationState>): ReactNode {
  const { dials, choices, found, answer, missed } = state;
  const { stage, model, places } = useMemo(() => stagingOf(dials.tiles, LYING, LOOKOUT, limits), [dials, limits]);
  const scenery = useScenery();
  const [colored, difference] = [isColored(dials), differenceMissed(state)];
  return (
    <>
      <Stage stage={stage} model={model}>
        {scenery === 'playful' && stage.width > ROOM_FOR_HENS * model.side && (
          <g className={found ? styles.hop : undefined}>
            <Chicken x={-2.85} {...HEN} />
            <g transform="scale(-1 1)">
              <Chicken x={-2.85} {...HEN} />
            </g>
          </g>
        )}
        {scenery !== 'none' && <Binoculars />}
        <PatternTile face={state.model} colored={colored} picture />
        <Differences cells={difference} />
      </Stage>
      {places.map((place, at) => (
        <ChoiceAt key={at} round={state} at={at} place={found && at === answer ? model : place}>
          <PatternTile face={choices[at] as Face} colored={colored} ring={found && at === answer} />
          {at === missed && <Differences cells={difference} />}
        </ChoiceAt>
      ))}
    </>
  );
}
