import type { ReactNode } from 'react';
import { classes } from '../../ui/classes';
import { useWords } from '../../words/useWords';
import type { BoardProps } from '../contract';
import { Buttons, feltBeside } from '../physics/view/Buttons';
import { LaidTile } from '../runner/LaidTile';
import { turnBetween } from './angles';
import styles from './Board.module.css';
import { CIRCLE, circlesIn, predictionPlaces } from './layout';
import { Model } from './Model';
import { optionId, type Predicting } from './predict';
import { buttonsOf, showsOutline, type Turning, type TurningState } from './rules';
import { useLieName } from './useLieName';
import { useTwisting } from './useTwisting';

const ICONS = { left: 'turnLeft', drop: 'down', right: 'again' } as const;
const SCALE = { large: 1, medium: 0.75, small: 0.5 };
const NOWHERE = { x: 0, y: 0, side: 0 };

function TurnBoard({ state, limits }: BoardProps<Turning>): ReactNode {
  const { t } = useWords();
  const lieName = useLieName();
  const { dials, tile, model, angle, solved } = state;
  const [card = NOWHERE, plate = NOWHERE] = circlesIn(2, { ...limits, ...feltBeside([], limits) });
  const side = Math.min(plate.side, Math.max(limits.minSide, plate.side * SCALE[dials.size]));
  const radius = (plate.side * CIRCLE) / 2;
  const surface = useTwisting(state, radius);
  const buttons = solved ? [] : buttonsOf(dials);

  return (
    <>
      <Model tile={tile} place={{ ...card, side, angle: model }} colored={dials.colored} />
      <div
        ref={surface}
        className={styles.plate}
        style={{ left: plate.x - radius, top: plate.y - radius, width: 2 * radius, height: 2 * radius }}
        data-plate={Math.round(turnBetween(angle, 0))}
      >
        <svg viewBox={`${-radius / side} ${-radius / side} ${(2 * radius) / side} ${(2 * radius) / side}`} aria-hidden>
          <circle className={styles.dish} r={CIRCLE / 2 - 0.05} />
          {showsOutline(dials) && (
            <rect
              className={styles.guide}
              x={-1.08}
              y={-0.58}
              width={2.16}
              height={1.16}
              rx={0.2}
              transform={`rotate(${model})`}
            />
          )}
        </svg>
        <LaidTile
          tile={tile}
          place={{ x: radius, y: radius, side, angle }}
          label={lieName(tile, angle)}
          colored={dials.colored}
          ring={solved}
          className={classes(styles.tile, !solved && styles.lifted)}
        />
      </div>
      <p className="visually-hidden" role="status">
        {lieName(tile, angle)}
      </p>
      <Buttons
        limits={limits}
        buttons={buttons.map((id) => ({
          id,
          icon: ICONS[id],
          label: t(`turning.buttons.${id}`),
          accent: id === 'drop' ? !dials.snap : buttons.length === 1,
        }))}
      />
    </>
  );
}

function PredictBoard({ state, limits }: BoardProps<Predicting>): ReactNode {
  const lieName = useLieName();
  const { dials, tile, model, by, options, solved } = state;
  const [card = NOWHERE, ...places] = predictionPlaces(options.length, limits);
  return (
    <>
      <Model tile={tile} place={{ ...card, angle: model }} colored={dials.colored} arrow={turnBetween(by, 0)} />
      {options.map((angle, at) => (
        <LaidTile
          key={angle}
          tile={tile}
          place={{ ...(places[at] ?? NOWHERE), angle }}
          choice={optionId(angle)}
          label={lieName(tile, angle)}
          colored={dials.colored}
          ring={solved && turnBetween(angle, model + by) === 0}
        />
      ))}
    </>
  );
}

export default function TurningBoard({ state, limits }: BoardProps<TurningState>): ReactNode {
  return state.task === 'turn' ? (
    <TurnBoard state={state} limits={limits} />
  ) : (
    <PredictBoard state={state} limits={limits} />
  );
}
