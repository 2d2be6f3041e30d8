import { useMemo, type ReactNode } from 'react';
import { hasNumber } from '../../../tiles/tile';
import type { Place } from '../../boards/arrange';
import { Drawing, SheetTile } from '../../sheets/parts';
import { SearchPrompt } from '../../sheets/SearchPrompt';
import type { SheetProps, Worksheet } from '../../sheets/worksheet';
import { GroundPicture, Straws } from './GroundPicture';
import { placesIn } from './layout';
import type { GroundDials, GroundState } from './levels';
import { callOf } from './rules';
import { useGround } from './useGround';

function Problem({ state, area, answers }: SheetProps<GroundState>): ReactNode {
  const { dials, number, tiles } = state;
  const places = useMemo(() => placesIn(area, state), [area, state]);
  const ground = useGround(state, places, area);
  return (
    <>
      <SearchPrompt call={callOf(state)} state={state} answers={answers} />
      <Drawing area={area}>
        <svg width={area.width} height={area.height} opacity={answers ? 0.4 : undefined}>
          <GroundPicture state={state} ground={ground} />
        </svg>
        {tiles.map((tile, at) => {
          const mark = answers ? (hasNumber(tile, number) ? 'right' : 'wrong') : undefined;
          return (
            (dials.solid || mark === 'right') && (
              <SheetTile key={tile.id} tile={tile} place={places[at] as Place} mark={mark} colored={dials.colored} />
            )
          );
        })}
        <g transform={`scale(${ground.side})`}>{!answers && <Straws straws={ground.topStraws} />}</g>
      </Drawing>
    </>
  );
}

export default {
  perPage: ({ tiles }) => (tiles <= 3 ? 4 : 2),
  how: ({ solid }) => (solid ? 'print.how.circleAll' : 'figureGround.how'),
  Problem,
} satisfies Worksheet<GroundDials, GroundState>;
