import { useMemo, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { hasNumber } from '../../../tiles/tile';
import type { Place } from '../../boards/arrange';
import { Drawing, SheetTile } from '../../sheets/parts';
import { SearchPrompt } from '../../sheets/SearchPrompt';
import { perPageFor, type SheetProps, type Worksheet } from '../../sheets/worksheet';
import { bedIn, placesIn, sideOfAnchor } from './layout';
import type { ScanDials, ScanState } from './levels';
import { callOf } from './rules';

/** The post's width, and its share of the drawing's height. */
const POSTS = { bold: [24, 1], soft: [12, 0.66], faint: [5, 0.33] } as const;
const MARGIN = 30;

function Problem({ state, area, answers }: SheetProps<ScanState>): ReactNode {
  const { side } = useSettings();
  const { dials, number, tiles } = state;
  const places = useMemo(() => placesIn(bedIn(area, state.dials, MARGIN), state), [area, state]);
  const post = dials.anchor !== 'none' && POSTS[dials.anchor];
  const onLeft = sideOfAnchor(dials, side) === 'left';
  return (
    <>
      <SearchPrompt call={callOf(state)} state={state} answers={answers} />
      <Drawing area={area}>
        {post && (
          <rect
            data-anchor={onLeft ? 'left' : 'right'}
            x={onLeft ? 0 : area.width - post[0]}
            y={(area.height * (1 - post[1])) / 2}
            width={post[0]}
            height={area.height * post[1]}
            rx={post[0] / 2}
            fill="var(--alert)"
          />
        )}
        {tiles.map((tile, at) => (
          <SheetTile
            key={tile.id}
            tile={tile}
            place={places[at] as Place}
            mark={answers ? (hasNumber(tile, number) ? 'right' : 'wrong') : undefined}
            colored={dials.colored}
          />
        ))}
      </Drawing>
    </>
  );
}

export default {
  perPage: ({ tiles }) => perPageFor(tiles),
  how: ({ anchor }) => (anchor === 'none' ? 'print.how.circleAll' : 'visualScanning.how'),
  Problem,
} satisfies Worksheet<ScanDials, ScanState>;
