import type { ReactNode } from 'react';
import type { SheetProps, Worksheet } from '../../sheets/worksheet';
import { ModelProblem } from '../model-and-choices/sheetParts';
import { GuisedTile } from './GuisedTile';
import type { Guise } from './guises';
import { MAT_CELL, needsMats } from './layout';
import type { ConstancyDials } from './levels';
import { WORDS, type ConstancyState } from './rules';

/** Room for the largest model. */
const FRAMED = { width: 2.75, above: 0.8, below: 0.8 };

function Problem(props: SheetProps<ConstancyState>): ReactNode {
  const { dials, model, modelGuise, guises } = props.state;
  return (
    <ModelProblem
      {...props}
      prompt={WORDS.prompt}
      scene={FRAMED}
      cell={needsMats(dials) ? MAT_CELL : undefined}
      drawChoice={(face, at) => <GuisedTile face={face} guise={guises[at] as Guise} flat />}
    >
      <GuisedTile face={model} guise={modelGuise} flat picture />
    </ModelProblem>
  );
}

export default {
  perPage: (dials) => (!needsMats(dials) || dials.tiles <= 3 ? 4 : dials.tiles === 4 ? 3 : 2),
  how: () => 'formConstancy.how',
  Problem,
} satisfies Worksheet<ConstancyDials, ConstancyState>;
