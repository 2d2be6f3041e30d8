import { useMemo, type ReactNode } from 'react';
import type { BoardProps } from '../../contract';
import { ChoiceAt } from '../model-and-choices/ChoiceAt';
import { Differences } from '../model-and-choices/Differences';
import type { Face } from '../model-and-choices/patterns';
import { differenceMissed } from '../model-and-choices/round';
import { Stage } from '../model-and-choices/Stage';
import { useScenery } from '../model-and-choices/useScenery';
import styles from './Board.module.css';
import { GuisedTile } from './GuisedTile';
import type { Guise } from './guises';
import { fillsOf, MAT, needsMats, stagingFor } from './layout';
import type { ConstancyState } from './rules';
import { Theater } from './Theater';

/** A pick turns to lie like the model, so that the two can be compared. The right one drops its disguise too. */
function guiseAt({ guises, modelGuise, found, answer, missed }: ConstancyState, at: number, fill: number): Guise {
  const guise = guises[at] as Guise;
  if (found && at === answer) return { ...modelGuise, scale: 0.92 };
  return at === missed ? { ...guise, scale: 1, angle: 0, slant: 0 } : { ...guise, scale: guise.scale * fill };
}

export default function Board({ state, limits }: BoardProps<ConstancyState>): ReactNode {
  const { dials, choices, modelGuise, found, answer, missed } = state;
  const staging = useMemo(() => stagingFor(dials, limits), [dials, limits]);
  const { stage, model, places } = staging;
  const scenery = useScenery();
  const [scale, fill] = fillsOf(modelGuise, staging, limits.minSide);
  const difference = differenceMissed(state);
  const onMat = needsMats(dials) ? { box: MAT, className: styles.mat } : { className: styles.oblongMat };
  return (
    <>
      <Stage stage={stage} model={model}>
        {scenery !== 'none' && (
          <Theater
            reach={stage.width / 2 / model.side}
            above={(model.y - stage.top) / model.side}
            curtains={scenery === 'playful'}
          />
        )}
        {/* A small model stands on the floor too. */}
        <g transform={scenery === 'none' ? undefined : `translate(0 ${(1 - scale) * 0.55})`}>
          <GuisedTile face={state.model} guise={{ ...modelGuise, scale }} picture>
            <Differences cells={difference} />
          </GuisedTile>
        </g>
      </Stage>
      {places.map((place, at) => (
        <ChoiceAt key={at} round={state} at={at} place={place} {...onMat}>
          <GuisedTile face={choices[at] as Face} guise={guiseAt(state, at, fill)} ring={found && at === answer}>
            {at === missed && <Differences cells={difference} />}
          </GuisedTile>
        </ChoiceAt>
      ))}
    </>
  );
}
