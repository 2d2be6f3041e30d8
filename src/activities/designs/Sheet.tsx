import type { ReactNode } from 'react';
import { phrase } from '../../words/phrase';
import type { Grid } from '../boards/flatDesign';
import { IN_SQUARES, placeOver, type GridAt } from '../boards/flatPlaces';
import { FlatTiles } from '../runner/FlatTiles';
import { Drawing, Prompt } from '../sheets/parts';
import type { SheetProps, Worksheet } from '../sheets/worksheet';
import { pairIn } from './layout';
import type { DesignDials } from './levels';
import { GridLines, Stripe, ViewSign } from './marks';
import { squareId } from './squares';
import { idOf, onMat, outlines, toLay, type DesignState } from './state';
import { viewPrompt } from './teaching';
import { STRIPED, type Edge } from './views';

interface PanelProps {
  name: 'model' | 'copy';
  grid: Grid;
  at: GridAt;
  lined: boolean;
  striped?: Edge;
  children: ReactNode;
}

function Panel({ name, grid, at, lined, striped, children }: PanelProps): ReactNode {
  const box = { x: -0.04, y: -0.04, width: grid.columns + 0.08, height: grid.rows + 0.08, rx: 0.14 };
  return (
    <g transform={`translate(${at.left} ${at.top}) scale(${at.side})`} data-panel={name}>
      <rect {...box} fill={name === 'model' ? '#e6e6e6' : 'none'} stroke="#000" strokeWidth={0.025} />
      {lined && <GridLines grid={grid} stroke="#666" strokeWidth={0.015} />}
      {striped && <Stripe grid={grid} edge={striped} color="#000" />}
      {children}
    </g>
  );
}

function Outlines({ state }: { state: DesignState }): ReactNode {
  return outlines(state).map((squares) => {
    const { x, y, angle } = placeOver(squares, IN_SQUARES);
    return (
      <g key={squareId(squares[0])} transform={`translate(${x} ${y}) rotate(${angle % 180 === 0 ? 0 : 90})`}>
        <rect x={-0.97} y={-0.47} width={1.94} height={0.94} rx={0.14} fill="none" stroke="#000" strokeWidth={0.025} />
        <path d="M0 -0.39V0.39" stroke="#000" strokeWidth={0.025} />
      </g>
    );
  });
}

function Problem({ state, area, answers }: SheetProps<DesignState>): ReactNode {
  const { dials, view, model, copy } = state;
  const { colored, guide, task } = dials;
  const pair = pairIn({ left: 0, top: 0, ...area }, model, copy, true);
  const { x, y, size } = pair.sign;
  return (
    <>
      <Prompt phrase={task === 'memory' ? phrase('designs.say.study') : viewPrompt(view)} />
      <Drawing area={area}>
        <Panel name="model" grid={model} at={pair.model} lined={guide === 'grid'} striped={STRIPED[view].model}>
          <FlatTiles tiles={model.tiles} colored={colored} />
        </Panel>
        <g transform={`translate(${x} ${y}) scale(${size / 38})`}>
          <ViewSign view={view} />
        </g>
        <Panel name="copy" grid={copy} at={pair.mat} lined={guide === 'grid'} striped={STRIPED[view].copy}>
          <FlatTiles tiles={onMat(state)} colored={colored} />
          {!answers && guide === 'outlines' && <Outlines state={state} />}
          {answers &&
            toLay(state).map((tile) => (
              <g key={idOf(tile.halves)} data-answer={idOf(tile.halves)}>
                <FlatTiles tiles={[tile]} colored={colored} />
              </g>
            ))}
        </Panel>
      </Drawing>
    </>
  );
}

function how({ task, guide }: DesignDials): ReturnType<Worksheet['how']> {
  if (task === 'memory') return 'designs.sheet.cover';
  return guide === 'outlines' ? 'designs.sheet.pips' : 'designs.sheet.tiles';
}

export default {
  perPage: ({ tiles }) => (tiles <= 3 ? 3 : 2),
  how,
  Problem,
} satisfies Worksheet<DesignDials, DesignState>;
