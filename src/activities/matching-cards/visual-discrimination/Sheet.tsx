import type { ReactNode } from 'react';
import { phrase } from '../../../words/phrase';
import type { Place } from '../../boards/arrange';
import { At, Drawing, Prompt } from '../../sheets/parts';
import { perPageFor, type SheetProps, type Worksheet } from '../../sheets/worksheet';
import { PatternTile } from '../model-and-choices/PatternTile';
import type { Face } from '../model-and-choices/patterns';
import { ChoicesToCircle, Frame, ModelProblem, TO_CIRCLE } from '../model-and-choices/sheetParts';
import { panelsOf } from './layout';
import { isColored, type DiscriminationDials } from './levels';
import { originalsOf, WORDS, type DiscriminationState } from './rules';

const FRAMED = { width: 2.5, above: 0.75, below: 0.75 };
const RIM = 5;

function Problem(props: SheetProps<DiscriminationState>): ReactNode {
  const { state, area, answers } = props;
  const colored = isColored(state.dials);
  const drawChoice = (face: Face): ReactNode => <PatternTile face={face} colored={colored} flat />;
  const drawModel = (face: Face): ReactNode => <PatternTile face={face} colored={colored} flat picture />;
  if (state.dials.task === 'match') {
    return (
      <ModelProblem {...props} prompt={WORDS.match.prompt} scene={FRAMED} drawChoice={drawChoice}>
        {drawModel(state.model)}
      </ModelProblem>
    );
  }
  const [picture, copy] = panelsOf(state.choices.length, area, TO_CIRCLE, RIM);
  return (
    <>
      <Prompt phrase={phrase(WORDS.spot.prompt)} />
      <Drawing area={area}>
        <Frame area={picture.area} />
        {originalsOf(state).map((face, at) => (
          <At key={at} place={picture.places[at] as Place}>
            <g data-model="">{drawModel(face)}</g>
          </At>
        ))}
        <ChoicesToCircle round={state} places={copy.places} cell={TO_CIRCLE} {...{ answers, drawChoice }} />
      </Drawing>
    </>
  );
}

export default {
  perPage: ({ task, tiles }) => (task === 'spot' ? perPageFor(tiles) : Math.max(3, perPageFor(tiles))),
  how: ({ task }) => `visualDiscrimination.how.${task}`,
  Problem,
} satisfies Worksheet<DiscriminationDials, DiscriminationState>;
