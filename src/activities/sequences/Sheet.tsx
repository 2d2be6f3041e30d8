import { Fragment, type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { Swatch } from '../../ui/tile/Swatch';
import { arrange, type Place } from '../boards/arrange';
import { tileIn, type Facing } from '../boards/facing';
import { facingPlace } from '../boards/wayRound';
import { At, Drawing, IN_ROWS, lookOf, Prompt, SheetTile } from '../sheets/parts';
import type { SheetProps, Worksheet } from '../sheets/worksheet';
import { hasModel } from './deal';
import type { SequenceDials } from './levels';
import type { SequenceState } from './rules';
import { promptOf } from './teaching';

/** From one tile of a line to the next, and from one line to the next, in half tiles. */
const [ALONG, DOWN] = [2.26, 1.36];

function Gap({ place }: { place: Place }): ReactNode {
  return (
    <At place={place}>
      <g fill="#fff" stroke="#000" strokeWidth={0.025} strokeDasharray="0.1 0.07" data-gap>
        <rect x={-0.99} y={-0.49} width={1.98} height={0.98} rx={0.14} />
        <path d="M0 -0.39V0.39" />
      </g>
    </At>
  );
}

function Problem({ state, area, answers }: SheetProps<SequenceState>): ReactNode {
  const { size } = useSettings();
  const { dials, pattern, line, gaps, tray } = state;
  const showsColors = pattern === 'colors' && !hasModel(dials);
  const above = hasModel(dials) ? DOWN : showsColors ? 0.5 : 0;
  const inColumns = (columns: number): { columns: number; trayAt: number; trayHeight: number; side: number } => {
    const trayAt = Math.ceil(line.length / columns) * (above + DOWN) + 0.2;
    const trayHeight = Math.ceil(tray.length / Math.max(3, columns)) * DOWN + 0.1;
    return {
      columns,
      trayAt,
      trayHeight,
      side: Math.min(area.width / (columns * ALONG), area.height / (trayAt + trayHeight)),
    };
  };
  // Large print breaks the line to make its tiles bigger, unless the line is to be covered with a hand.
  const mayBreak = size !== 'standard' && dials.task !== 'memory';
  const [whole, broken] = [inColumns(line.length), inColumns(Math.ceil(line.length / 2))];
  const { columns, trayAt, trayHeight, side } = mayBreak && broken.side > 1.2 * whole.side ? broken : whole;
  const placeAt = (at: number, down: number): Place => ({
    x: area.width / 2 + ((at % columns) - (columns - 1) / 2) * ALONG * side,
    y: (Math.floor(at / columns) * (above + DOWN) + down + DOWN / 2) * side,
    side,
    angle: 0,
  });
  const [top, height] = [trayAt * side, trayHeight * side];
  const trayPlaces = arrange(tray.length, IN_ROWS, { ...area, top, height }, 0);
  const laid = (facing: Facing, place: Place, mark?: 'right'): ReactNode => (
    <SheetTile tile={tileIn(facing)} place={facingPlace(place, facing)} mark={mark} {...lookOf(dials)} />
  );

  return (
    <>
      <Prompt phrase={promptOf(state)} {...lookOf(dials)} />
      <Drawing area={area} clutter={dials.clutter}>
        {line.map((facing, at) => {
          const place = placeAt(at, above);
          const isGap = gaps.includes(at);
          return (
            <Fragment key={at}>
              {hasModel(dials) && laid(facing, placeAt(at, 0))}
              {showsColors && !isGap && (
                <svg
                  x={place.x - 0.73 * side}
                  y={place.y - 1.1 * side}
                  width={0.46 * side}
                  height={0.46 * side}
                  overflow="visible"
                >
                  <Swatch number={facing[0]} />
                </svg>
              )}
              {isGap && !answers ? <Gap place={place} /> : laid(facing, place, isGap ? 'right' : undefined)}
            </Fragment>
          );
        })}
        <rect y={top} width={area.width} height={height} rx={20} fill="none" stroke="#000" strokeWidth={1.5} />
        <g data-tray>
          {tray.map((facing, at) => {
            const place = trayPlaces[at] as Place;
            return <Fragment key={at}>{laid(facing, { ...place, side: Math.min(side, place.side) })}</Fragment>;
          })}
        </g>
      </Drawing>
    </>
  );
}

export default {
  perPage: (dials) => (hasModel(dials) ? 2 : 3),
  how: ({ task }) => (task === 'memory' ? 'print.how.coverLine' : 'print.how.fillGaps'),
  Problem,
} satisfies Worksheet<SequenceDials, SequenceState>;
