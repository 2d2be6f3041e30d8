import type { ReactNode } from 'react';
import { sameTile } from '../../tiles/tile';
import { useWords } from '../../words/useWords';
import { Drawing, IN_ROWS, Prompt, TilesToCircle, WordsToCircle } from '../sheets/parts';
import { perPageFor, type SheetProps, type Worksheet } from '../sheets/worksheet';
import type { ColorDials } from './levels';
import { colors, nameId, namePhrase, type ColorState } from './rules';

function Problem({ state, area, answers }: SheetProps<ColorState>): ReactNode {
  const { text } = useWords();
  const { dials, tiles, answer, names, seed } = state;
  const half = { ...area, width: area.width / 2 };
  const words = names.map((color) => ({ id: nameId(color), text: text(namePhrase(color)) }));
  return (
    <>
      <Prompt phrase={colors.turn(state).prompt} />
      {dials.task === 'name' ? (
        <WordsToCircle words={words} right={answers && nameId(answer.high)}>
          <Drawing area={half}>
            <TilesToCircle tiles={[answer]} how={IN_ROWS} area={half} seed={seed} right={false} />
          </Drawing>
        </WordsToCircle>
      ) : (
        <Drawing area={area} clutter={dials.clutter}>
          <TilesToCircle
            tiles={tiles}
            how={dials}
            area={area}
            seed={seed}
            right={answers && ((tile) => sameTile(tile, answer))}
          />
        </Drawing>
      )}
    </>
  );
}

export default {
  perPage: ({ tiles }) => perPageFor(tiles),
  how: ({ task }) => (task === 'name' ? 'print.how.circleWord' : 'print.how.circleOne'),
  Problem,
} satisfies Worksheet<ColorDials, ColorState>;
