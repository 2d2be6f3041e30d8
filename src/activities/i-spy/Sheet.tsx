import type { ReactNode } from 'react';
import { phrase } from '../../words/phrase';
import { Drawing, lookOf, Prompt, TilesToCircle } from '../sheets/parts';
import { perPageFor, type SheetProps, type Worksheet } from '../sheets/worksheet';
import { cluePhrase, fits, usesColor } from './clues';
import type { SpyDials } from './levels';
import type { SpyState } from './state';

function Problem({ state: { dials, tiles, clue, seed }, area, answers }: SheetProps<SpyState>): ReactNode {
  const look = lookOf({ ...dials, colored: dials.colored || usesColor(dials.clue) });
  return (
    <>
      <Prompt phrase={phrase('iSpy.say.spy', { clue: cluePhrase(clue, dials.picture) })} {...look} colored={false} />
      <Drawing area={area} clutter={dials.clutter}>
        <TilesToCircle
          tiles={tiles}
          how={dials}
          area={area}
          seed={seed}
          right={answers && ((tile) => fits(clue, tile))}
          {...look}
        />
      </Drawing>
    </>
  );
}

export default {
  perPage: ({ tiles }) => perPageFor(tiles),
  how: () => 'print.how.circleOne',
  Problem,
} satisfies Worksheet<SpyDials, SpyState>;
