import type { ReactNode } from 'react';
import type { SheetProps, Worksheet } from '../../sheets/worksheet';
import { PatternTile } from '../model-and-choices/PatternTile';
import { ModelProblem } from '../model-and-choices/sheetParts';
import { HiddenTile } from './HiddenTile';
import { SCENES } from './layout';
import type { ClosureDials } from './levels';
import { promptOf, type ClosureState } from './rules';

function Problem(props: SheetProps<ClosureState>): ReactNode {
  const { dials, model, cover } = props.state;
  return (
    <ModelProblem
      {...props}
      prompt={promptOf(dials)}
      scene={SCENES[dials.cover]}
      drawChoice={(face) => <PatternTile face={face} pips="round" colored flat />}
    >
      <HiddenTile model={model} cover={cover} found={false} flat />
    </ModelProblem>
  );
}

export default {
  perPage: ({ tiles }) => (tiles <= 6 ? 4 : 3),
  how: () => 'visualClosure.how',
  Problem,
} satisfies Worksheet<ClosureDials, ClosureState>;
