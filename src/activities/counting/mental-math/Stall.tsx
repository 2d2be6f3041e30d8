import type { ReactNode } from 'react';
import { Chicken } from '../../../ui/art/Chicken';
import { classes } from '../../../ui/classes';
import { DominoShape } from '../../../ui/tile/Domino';
import { useHens } from '../../runner/useHens';
import { Awning } from './Awning';
import styles from './Board.module.css';
import { Carton, CARTON } from './Carton';
import type { Size } from './layout';
import { targetOf } from './problem';
import { isRunning, pairInView, type MathState } from './state';
import { Figure, Sign, Term } from './Term';

// Lengths are in half tiles.
const [SIGN, SLATE, TARGET, HEN] = [0.46, 1.2, 0.7, 0.74];
const [TILE_LINE, SLATE_LINE, SHELF_LINE] = [1.26, 0.84, 0.96];
const [PLANK, MARGIN] = [0.09, 0.12];

/** Where the answer is written. It has room for three digits, whatever the answer is. */
function Slate({ state: { stage, typed }, x }: { state: MathState; x: number }): ReactNode {
  const look = stage === 'over' ? styles.solved : typed === '' && styles.empty;
  return (
    <g className={classes(styles.slate, look)} transform={`translate(${x} 0)`} data-typed={typed}>
      <rect x={-SLATE / 2} y={-0.36} width={SLATE} height={0.72} rx={0.12} />
      <Figure size={0.58}>{typed || (stage === 'answer' && '?')}</Figure>
    </g>
  );
}

/** What follows the tile, from x = 0: "= ?", or "+ ? = 10". */
function Question({ state }: { state: MathState }): ReactNode {
  const makesTen = state.dials.task === 'make-ten';
  return (
    <>
      <Sign sign={makesTen ? '+' : '='} x={SIGN / 2} />
      <Slate state={state} x={SIGN + SLATE / 2} />
      {makesTen && (
        <>
          <Sign sign="=" x={1.5 * SIGN + SLATE} />
          <Figure x={2 * SIGN + SLATE + TARGET / 2} size={0.62}>
            {targetOf(state.dials)}
          </Figure>
        </>
      )}
    </>
  );
}

function TileInView({ state }: { state: MathState }): ReactNode {
  if (state.stage === 'ready') return <DominoShape />;
  return (
    <>
      {state.gone > 0 && <Sign sign="+" x={-1 - SIGN / 2} />}
      <g key={state.gone} className={classes(isRunning(state) && styles.arriving)}>
        <Term pair={pairInView(state)} dials={state.dials} />
      </g>
    </>
  );
}

/** A market stall with the problem on it: in one line or in two, whichever makes the tile bigger. */
export function Stall({ state, size: { width, height } }: { state: MathState; size: Size }): ReactNode {
  const decorated = useHens();
  const awning = decorated && height > 220 ? Math.min(70, height * 0.12) : 0;
  const lead = isRunning(state) ? SIGN : 0;
  const question = SIGN + SLATE + (state.dials.task === 'make-ten' ? SIGN + TARGET : 0);
  const shelf = CARTON.width + (decorated ? HEN : 0);

  const scaleFor = (across: number, down: number): number =>
    Math.min(width / (Math.max(across, shelf) + 2 * MARGIN), (height - awning) / (down + MARGIN));
  const line = lead + 2 + question;
  const inLine = scaleFor(line, TILE_LINE + SHELF_LINE);
  const stacked = scaleFor(Math.max(2 + 2 * lead, question), TILE_LINE + SLATE_LINE + SHELF_LINE);
  const [scale, isStacked] = [Math.max(inLine, stacked), stacked > inLine];
  const tall = TILE_LINE + SHELF_LINE + (isStacked ? SLATE_LINE : 0);
  const spare = ((height - awning) / scale - tall) / 4;
  const tile = { x: isStacked ? 0 : lead + 1 - line / 2, y: 1.5 * spare + TILE_LINE / 2 - 0.04 };
  const slate = isStacked
    ? { x: -question / 2, y: 2 * spare + TILE_LINE + SLATE_LINE / 2 }
    : { x: tile.x + 1, y: tile.y };

  return (
    <svg className={styles.stall} width={width} height={height} aria-hidden>
      {awning > 0 && <Awning x={14} y={8} width={width - 28} height={awning - 8} />}
      <g transform={`translate(${width / 2} ${awning}) scale(${scale})`}>
        <g transform={`translate(0 ${3 * spare + tall - PLANK})`}>
          <rect className={styles.plank} x={-shelf / 2 - 0.04} width={shelf + 0.08} height={PLANK} rx={PLANK / 2} />
          <g transform={`translate(${(CARTON.width - shelf) / 2} 0)`}>
            <Carton state={state} />
          </g>
          {decorated && (
            <g transform={`translate(${shelf / 2} ${0.02 - HEN}) scale(-1 1)`}>
              <g className={classes(state.stage === 'over' && styles.hopping)}>
                <Chicken hen={2} width={HEN} height={HEN} />
              </g>
            </g>
          )}
        </g>
        <g transform={`translate(${tile.x} ${tile.y})`}>
          <TileInView state={state} />
        </g>
        <g transform={`translate(${slate.x} ${slate.y})`}>
          <Question state={state} />
        </g>
      </g>
    </svg>
  );
}
