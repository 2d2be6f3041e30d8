import type { ReactNode } from 'react';
import { phrase, type Phrase } from '../../../words/phrase';
import { BLANK, pipsOn, type Card } from '../../errands/faces';
import { PipCardShape } from '../../errands/PipCard';
import { QuizSheet } from '../../errands/quiz/QuizSheet';
import { AnswerBox, At, Drawing, Prompt } from '../../sheets/parts';
import type { SheetProps, Worksheet } from '../../sheets/worksheet';
import { givenCard, type GiveState } from './give';
import type { CountingOutDials } from './levels';
import type { QuestionState } from './questions';
import type { CountingOutState } from './rules';

/** Paper cannot show the pips before they are covered, so the question tells of them. */
function promptOnPaper({ task, shown: [tile], prompt }: QuestionState): Phrase {
  if (task === 'count-on') return phrase('countingOut.sheet.countOn', { number: (tile as Card).faces[0].pips.length });
  return task === 'count-back' ? phrase('countingOut.sheet.countBack', { number: pipsOn(tile as Card) }) : prompt;
}

/** A sheet keeps within its level. */
const numberOnPaper = ({ wanted, beyond }: GiveState): number => (beyond ? wanted - 2 : wanted);

function Problem({ state, area, answers }: SheetProps<CountingOutState>): ReactNode {
  if (state.task !== 'give' && state.task !== 'touch')
    return <QuizSheet.Problem state={{ ...state, prompt: promptOnPaper(state) }} area={area} answers={answers} />;
  const side = Math.min(area.height, area.width / 3.4);
  const tile = { x: side, y: area.height / 2, side, angle: 0 };
  const gives = state.task === 'give';
  const wanted = gives ? numberOnPaper(state) : 0;
  const [face] = (gives ? givenCard({ ...state, given: answers ? wanted : 0 }) : state.shown[0]).faces;
  return (
    <>
      <Prompt
        phrase={gives ? phrase('countingOut.sheet.draw', { number: wanted }) : phrase('countingOut.say.count.ask')}
      />
      <Drawing area={area}>
        <At place={tile}>
          <g data-answer={gives && answers ? wanted : undefined}>
            <PipCardShape card={{ id: 'tile', faces: [face, BLANK] }} flat />
          </g>
        </At>
        {!gives && (
          <AnswerBox place={{ ...tile, x: 2.8 * side, side: 0.7 * side }} answer={answers && face.pips.length} />
        )}
      </Drawing>
    </>
  );
}

export default {
  perPage: () => 4,
  how({ task }) {
    if (task === 'give') return 'countingOut.sheet.give';
    if (task === 'touch' || task === 'how-many') return 'countingOut.sheet.touch';
    return task === 'zero' ? 'print.how.circleOne' : 'print.how.circleNumber';
  },
  Problem,
} satisfies Worksheet<CountingOutDials, CountingOutState>;
