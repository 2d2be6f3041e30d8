import type { CSSProperties, ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { DominoShape } from '../../../ui/tile/Domino';
import styles from './Board.module.css';
import { isRunning, showsWorking, type MathState } from './state';
import { Figure } from './Term';
import { countersOf, stepsOf, type Counter } from './working';

export const CARTON = { width: 2.3, height: 0.76 };

const [IN_ROW, IN_FRAME] = [5, 10];
const RIM = 0.05;
const EGG = 'M0-.44C.21-.44.36-.1.36.1a.36.34 0 0 1-.72 0C-.36-.1-.21-.44 0-.44z';

const inTurn = (place: number): CSSProperties => ({ animationDelay: `${place * 35}ms` });

/** Stands on the point (0, 0). */
function Box({ width, height }: { width: number; height: number }): ReactNode {
  return <rect className={styles.carton} x={-width / 2} y={-height} width={width} height={height} rx={0.08} />;
}

function CounterInCup({ counter, place }: { counter: Counter; place: number }): ReactNode {
  const { look } = useSettings();
  return (
    <g className={styles.dropped} style={inTurn(place)} data-counter={counter}>
      {look === 'playful' ? <path d={EGG} /> : <circle r={0.38} />}
      {counter === 'taken' && <path className={styles.cross} d="M-.3-.3.3.3M.3-.3-.3.3" />}
    </g>
  );
}

/** A carton of ten is a ten-frame. A second one comes only when the first is full. */
function TenFrames({ counters }: { counters: readonly Counter[] }): ReactNode {
  const frames = counters.length > IN_FRAME ? [0, 1] : [0];
  const cup = Math.min((CARTON.height - 2 * RIM) / 2, (CARTON.width / frames.length - 3 * RIM) / IN_ROW);
  const width = IN_ROW * cup + 2 * RIM;
  return frames.map((frame) => (
    <g key={frame} transform={`translate(${(frame - (frames.length - 1) / 2) * (width + RIM)} 0)`}>
      <Box width={width} height={2 * (cup + RIM)} />
      {Array.from({ length: IN_FRAME }, (_, at) => {
        const place = frame * IN_FRAME + at;
        const counter = counters[place];
        const [x, y] = [((at % IN_ROW) - 2) * cup, (at < IN_ROW ? -1.5 : -0.5) * cup - RIM];
        return (
          <g key={at} transform={`translate(${x} ${y}) scale(${cup})`}>
            <circle className={styles.cup} r={0.42} />
            {counter && <CounterInCup counter={counter} place={place} />}
          </g>
        );
      })}
    </g>
  ));
}

/** The carton stays shut until there is an answer, since a child would count its empty cups. */
function Lid(): ReactNode {
  const { look } = useSettings();
  return (
    <>
      <path className={styles.cup} d={`M-.8-.22${'v.1q0 .12.1.12h.12q.1 0 .1-.12v-.1'.repeat(IN_ROW)}z`} />
      <path className={styles.carton} d="M-.88-.18v-.08h.05l.07-.26q.02-.08.1-.08H.66q.08 0 .1.08l.07.26h.05v.08z" />
      {look === 'playful' && <path className={styles.stamp} d={EGG} transform="translate(0 -0.39) scale(0.32)" />}
    </>
  );
}

/** Compartments in rows, each drawn around (0, 0) and one unit wide. */
function Rack({ cells }: { cells: readonly ReactNode[] }): ReactNode {
  const rows = Math.ceil(cells.length / IN_ROW);
  const columns = Math.ceil(cells.length / rows);
  const width = Math.min(0.8, (CARTON.width - 2 * RIM) / columns, (CARTON.height - 2 * RIM) / rows / 0.72);
  const height = width * 0.72;
  return (
    <>
      <Box width={columns * width + 2 * RIM} height={rows * height + 2 * RIM} />
      {cells.map((cell, at) => {
        const x = ((at % columns) - (columns - 1) / 2) * width;
        const y = (Math.floor(at / columns) - rows + 0.5) * height - RIM;
        return (
          <g key={at} transform={`translate(${x} ${y}) scale(${width})`}>
            <rect className={styles.compartment} x={-0.47} y={-0.33} width={0.94} height={0.66} rx={0.1} />
            {cell}
          </g>
        );
      })}
    </>
  );
}

/** What stands on the stall's shelf: the tiles that have left, face down, or the working once there is an answer. */
export function Carton({ state }: { state: MathState }): ReactNode {
  const steps = stepsOf(state).map((step, at) => (
    <g key={step} className={styles.dropped} style={inTurn(at)}>
      <Figure size={step.length > 2 ? 0.48 : 0.6}>{step}</Figure>
    </g>
  ));
  if (steps.length > 0) return <Rack cells={steps} />;
  if (!isRunning(state)) return showsWorking(state) ? <TenFrames counters={countersOf(state)} /> : <Lid />;
  const putAway = (
    <g className={styles.putAway}>
      <g transform="scale(0.42)">
        <DominoShape />
      </g>
    </g>
  );
  return <Rack cells={state.pairs.map((_, at) => at < state.gone && putAway)} />;
}
