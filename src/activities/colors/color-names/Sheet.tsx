import type { ReactNode } from 'react';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import { inCells } from '../../boards/cells';
import { At, Drawing, Prompt, WordsToCircle } from '../../sheets/parts';
import sheet from '../../sheets/parts.module.css';
import type { SheetProps, Worksheet } from '../../sheets/worksheet';
import { namePhrase } from '../rules';
import styles from './Board.module.css';
import type { ColorNameDials } from './levels';
import { PieceShape } from './PieceShape';
import { doubled, goesHome, rightOption, type ColorNameState, type Piece } from './state';
import { questionOf } from './wording';

function Printed({ piece, place, ringed }: { piece: Piece; place: Place | undefined; ringed?: boolean }): ReactNode {
  const width = piece.colors.length + 0.18;
  return (
    <At place={place as Place}>
      {ringed && (
        <rect
          className={sheet.ring}
          x={-width / 2}
          y={-0.59}
          width={width}
          height={1.18}
          rx={0.24}
          data-answer={piece.id}
        />
      )}
      <g className={styles.inColor}>
        <PieceShape piece={piece} flat />
      </g>
      <g className={styles.inBlack}>
        <PieceShape piece={{ ...piece, pips: piece.colors }} flat />
      </g>
    </At>
  );
}

const cellOf = (halves: number): Parameters<typeof inCells>[1] => ({ width: halves + 0.3, height: 1.25, angle: 0 });

/** The halves to be joined lie in a row, with room for lines to their colors below. */
function ToJoin({ state: { options, models }, area, answers }: SheetProps<ColorNameState>): ReactNode {
  const row = { ...area, height: area.height * 0.38 };
  const from = inCells(models.length, cellOf(1), row);
  const to = inCells(options.length, cellOf(1), { ...row, top: area.height - row.height });
  return (
    <Drawing area={area}>
      {answers &&
        models.map(({ id, colors }, at) => {
          const home = options.findIndex((option) => option.colors[0] === colors[0]);
          const [start, end] = [from[at], to[home]] as [Place, Place];
          const d = `M${start.x} ${start.y + start.side / 2}L${end.x} ${end.y - end.side / 2}`;
          return <path key={id} d={d} stroke="#000" strokeWidth="4" data-answer={options[home]?.id} />;
        })}
      {models.map((model, at) => (
        <Printed key={model.id} piece={model} place={from[at]} />
      ))}
      {options.map((option, at) => (
        <Printed key={option.id} piece={option} place={to[at]} />
      ))}
    </Drawing>
  );
}

function ToCircle({ state, area, answers }: SheetProps<ColorNameState>): ReactNode {
  const { text } = useWords();
  const { options } = state;
  const [model] = state.models.map(doubled);
  const right = answers && rightOption(state).id;
  if (model) {
    const half = { ...area, width: area.width / 2 };
    return (
      <WordsToCircle words={options.map(({ id, colors }) => ({ id, text: text(namePhrase(colors[0])) }))} right={right}>
        <Drawing area={half}>
          <Printed piece={model} place={inCells(1, cellOf(2), half)[0]} />
        </Drawing>
      </WordsToCircle>
    );
  }
  const places = inCells(options.length, cellOf(options[0]?.colors.length ?? 1), area);
  return (
    <Drawing area={area}>
      {options.map((option, at) => (
        <Printed key={option.id} piece={option} place={places[at]} ringed={option.id === right} />
      ))}
    </Drawing>
  );
}

function Problem(props: SheetProps<ColorNameState>): ReactNode {
  return (
    <>
      <Prompt phrase={questionOf(props.state)} />
      {goesHome(props.state.task) ? <ToJoin {...props} /> : <ToCircle {...props} />}
    </>
  );
}

export default {
  perPage: ({ task }) => (goesHome(task) || task === 'both' ? 3 : 4),
  how: ({ task }) => `colorNames.how.${goesHome(task) ? 'join' : task === 'name' ? 'name' : 'read'}`,
  Problem,
} satisfies Worksheet<ColorNameDials, ColorNameState>;
