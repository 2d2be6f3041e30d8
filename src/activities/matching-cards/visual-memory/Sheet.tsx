import type { ReactNode } from 'react';
import { phrase } from '../../../words/phrase';
import type { Place } from '../../boards/arrange';
import { inCells, LYING } from '../../boards/cells';
import { tileIn } from '../../boards/facing';
import { facingPlace } from '../../boards/wayRound';
import { Folded, sidesOf } from '../../sheets/Folded';
import { Prompt, SheetTile } from '../../sheets/parts';
import type { SheetProps, Worksheet } from '../../sheets/worksheet';
import { wantedIn } from './deal';
import type { MemoryDials } from './levels';
import type { MemoryState } from './rules';

/** Only one of the choices was shown, so on paper no door needs marking. */
function Problem({ state, area, answers }: SheetProps<MemoryState>): ReactNode {
  const { dials, tiles, choices } = state;
  const { look, answer } = sidesOf(area);
  const offered = inCells(choices.length, LYING, answer);
  const shown = inCells(tiles.length, LYING, look);
  const times = { look: Math.ceil((dials.glance * tiles.length) / 1000), wait: dials.wait };
  return (
    <>
      <Prompt phrase={phrase('visualMemory.sheet.times', times)} />
      <Folded area={area}>
        <g data-shown>
          {tiles.map((tile, at) => (
            <SheetTile
              key={at}
              tile={tileIn(tile)}
              place={facingPlace(shown[at] as Place, tile)}
              colored={dials.colored}
            />
          ))}
        </g>
        <g data-choices>
          {choices.map((choice, at) => (
            <SheetTile
              key={at}
              tile={tileIn(choice)}
              place={facingPlace(offered[at] as Place, choice)}
              mark={answers ? (tileIn(choice).id === tileIn(wantedIn(state)).id ? 'right' : 'wrong') : undefined}
              colored={dials.colored}
            />
          ))}
        </g>
      </Folded>
    </>
  );
}

export default {
  perPage: () => 4,
  how: ({ busy }) => (busy ? 'visualMemory.sheet.howBusy' : 'visualMemory.sheet.how'),
  Problem,
} satisfies Worksheet<MemoryDials, MemoryState>;
