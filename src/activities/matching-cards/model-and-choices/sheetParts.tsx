import type { ReactNode } from 'react';
import { phrase, type WordKey } from '../../../words/phrase';
import type { Area, Place } from '../../boards/arrange';
import { inCells, type Cell } from '../../boards/cells';
import { At, Drawing, Prompt } from '../../sheets/parts';
import type { SheetProps } from '../../sheets/worksheet';
import styles from './parts.module.css';
import type { Face } from './patterns';
import { choiceId, type Round } from './round';
import { sceneSide, type Scene } from './staging';

/** Leaves room between lying tiles for a pencil. */
export const TO_CIRCLE: Cell = { width: 2.4, height: 1.4, angle: 0 };

const STAGE_SHARE = 0.3;
const GAP = 16;

export function Frame({ area: { left, top, width, height } }: { area: Area }): ReactNode {
  return <rect className={styles.frame} x={left} y={top} width={width} height={height} rx={14} />;
}

interface ChoicesToCircleProps {
  round: Round;
  places: readonly Place[];
  cell: Cell;
  answers: boolean;
  drawChoice(face: Face, at: number): ReactNode;
}

/** On the key, the right choice is circled and the wrong ones fade. */
export function ChoicesToCircle({ round, places, cell, answers, drawChoice }: ChoicesToCircleProps): ReactNode {
  const [width, height] = [cell.width - 0.08, cell.height - 0.08];
  return round.choices.map((face, at) => {
    const circled = answers && at === round.answer;
    return (
      <At key={at} place={places[at] as Place}>
        <g
          opacity={answers && !circled ? 0.4 : undefined}
          data-option={choiceId(at)}
          data-answer={circled ? choiceId(at) : undefined}
        >
          {drawChoice(face, at)}
          {circled && (
            <rect className={styles.circled} x={-width / 2} y={-height / 2} {...{ width, height }} rx={0.4} />
          )}
        </g>
      </At>
    );
  });
}

interface ModelProblemProps extends SheetProps<Round>, Pick<ChoicesToCircleProps, 'drawChoice'> {
  prompt: WordKey;
  scene: Scene;
  cell?: Cell;
  /** The model, in its short sides. */
  children: ReactNode;
}

/** A model in a frame, and beside it the choices to circle. */
export function ModelProblem(props: ModelProblemProps): ReactNode {
  const { state, area, prompt, scene, cell = TO_CIRCLE, children, ...choices } = props;
  const stage = { ...area, width: area.width * STAGE_SHARE };
  const tray = { ...area, left: stage.width + GAP, width: area.width - stage.width - GAP };
  const side = sceneSide(scene, stage);
  const y = (area.height + side * (scene.above - scene.below)) / 2;
  return (
    <>
      <Prompt phrase={phrase(prompt)} />
      <Drawing area={area}>
        <Frame area={stage} />
        <At place={{ x: stage.width / 2, y, side, angle: 0 }}>
          <g data-model="">{children}</g>
        </At>
        <ChoicesToCircle round={state} places={inCells(state.choices.length, cell, tray)} cell={cell} {...choices} />
      </Drawing>
    </>
  );
}
