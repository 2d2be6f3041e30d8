import type { ReactNode } from 'react';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import type { Dials } from '../../contract';
import { AnswerBox, At, Drawing, Prompt } from '../../sheets/parts';
import marks from '../../sheets/parts.module.css';
import type { SheetProps, Worksheet } from '../../sheets/worksheet';
import { isSlot, type Card } from '../faces';
import { PipCardShape } from '../PipCard';
import { rightIds, type Answer, type QuizState } from './quiz';

/** In sides: the space that a face takes, and the space between the question and its answers. */
const [PITCH, BETWEEN] = [1.26, 0.5];

const widthOf = (card?: Card): number => (card?.faces.length ?? 1) + PITCH - 1;

function Written({ answer: { number, say } }: { answer: Answer }): ReactNode {
  const { text } = useWords();
  const words = say ? text(say) : `${number}`;
  const size = Math.min(60, 180 / words.length);
  return (
    <text transform="scale(0.01)" y={size * 0.35} fontSize={size} fontWeight={700} textAnchor="middle">
      {words}
    </text>
  );
}

function Offered({ answer, ringed }: { answer: Answer; ringed: boolean }): ReactNode {
  const width = (answer.card?.faces.length ?? 1) + 0.18;
  return (
    <g data-word={answer.id} data-answer={ringed ? answer.id : undefined}>
      {ringed && <rect className={marks.ring} x={-width / 2} y={-0.59} width={width} height={1.18} rx={0.24} />}
      {answer.card ? <PipCardShape card={answer.card} flat /> : <Written answer={answer} />}
    </g>
  );
}

/** The middle of each of these widths, laid end to end. */
const middles = (widths: readonly number[]): number[] =>
  widths.map((width, at) => widths.slice(0, at).reduce((sum, one) => sum + one, width / 2));

/** The question and then its answers, in one row or two. Cards to put in order each have a box beneath. */
function Problem({ state, area, answers: key }: SheetProps<QuizState>): ReactNode {
  const { answers, several } = state;
  const shown = state.shown.filter((card) => !isSlot(card));
  const cards = [...shown, ...answers.map(({ card }) => card)];
  const rule = shown.length > 0 ? BETWEEN : 0;
  const length = cards.reduce((sum, card) => sum + widthOf(card), rule);
  const twoRows = !several?.inOrder && length / PITCH > (1.8 * area.width) / area.height;
  const fold = !twoRows ? cards.length : shown.length || Math.ceil(cards.length / 2);
  const rows = [cards.slice(0, fold), cards.slice(fold)].map((row) => row.map(widthOf));
  const longest = twoRows ? Math.max(...rows.map((row) => row.reduce((sum, width) => sum + width, 0))) : length;
  const side = Math.min(area.width / longest, area.height / (PITCH * (twoRows || several?.inOrder ? 2 : 1)));
  const places = rows.flatMap((row, down) =>
    middles(row).map((middle, at): Place => {
      const x = (middle + (!twoRows && at >= shown.length ? rule : 0)) * side;
      return { x, y: (down + 0.5) * PITCH * side, side, angle: 0 };
    }),
  );
  const right = rightIds(state);
  const ruleAt = (shown.reduce((sum, card) => sum + widthOf(card), 0) + rule / 2) * side;
  return (
    <>
      <Prompt phrase={state.prompt} />
      <Drawing area={area}>
        {shown.map((card, at) => (
          <At key={card.id} place={places[at] as Place}>
            <PipCardShape card={card} flat />
          </At>
        ))}
        {rule > 0 && !twoRows && <path d={`M${ruleAt} 0V${PITCH * side}`} stroke="#000" strokeWidth={3} />}
        {answers.map((answer, at) => {
          const place = places[shown.length + at] as Place;
          const box = { ...place, y: place.y + side, side: side * 0.7 };
          return (
            <g key={answer.id}>
              <At place={place}>
                <Offered answer={answer} ringed={key && !several?.inOrder && right.includes(answer.id)} />
              </At>
              {several?.inOrder && <AnswerBox place={box} answer={key && right.indexOf(answer.id) + 1} />}
            </g>
          );
        })}
      </Drawing>
    </>
  );
}

/** Any quiz as a worksheet. A ladder's `Sheet.tsx` exports it as it is, or with a `how` of its own. */
export const QuizSheet: Worksheet<Dials, QuizState> = { perPage: () => 4, how: () => 'errands.how', Problem };
