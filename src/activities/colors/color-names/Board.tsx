import type { CSSProperties, ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Thing } from '../../../ui/art/Thing';
import { classes } from '../../../ui/classes';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import { span } from '../../boards/counts';
import type { BoardProps } from '../../contract';
import { cardBox } from '../../errands/cardBox';
import { ErrandScene } from '../../errands/ErrandScene';
import { quizPlaces, WORD_WIDTH } from '../../errands/quiz/layout';
import { Speaker } from '../../errands/Speaker';
import { useErrandLayout } from '../../errands/useErrandLayout';
import { Choice } from '../../runner/Choice';
import { namePhrase } from '../rules';
import styles from './Board.module.css';
import { Homes } from './Homes';
import { shapeOf } from './layout';
import { PieceShape, usePaint } from './PieceShape';
import { doubled, goesHome, isSolved, rightOption, wantedOf, type ColorNameState, type Piece } from './state';

const UNPAINTED = '#fffcf4';
const IN_A_BURST = 6;
const BROUGHT = 5;

function Drawn({ piece }: { piece: Piece }): ReactNode {
  const width = piece.colors.length;
  return (
    <svg className={styles.figure} viewBox={`${-width / 2} -0.5 ${width} 1`} aria-hidden>
      <PieceShape piece={piece} />
    </svg>
  );
}

/** Things in the tile's colors spring up along its top edge. */
function Burst({ state, piece }: { state: ColorNameState; piece: Piece }): ReactNode {
  const paint = usePaint();
  const count = (IN_A_BURST * piece.colors.length) / 2;
  return span(0, count - 1).map((at) => (
    <span
      key={at}
      className={styles.sprung}
      style={{ left: `${((at + 0.5) / count) * 100}%`, '--at': at, '--lean': at - (count - 1) / 2 } as CSSProperties}
    >
      <Thing name={state.errand.thing} color={paint(piece.colors[Math.floor((at * 2) / IN_A_BURST)])} />
    </span>
  ));
}

/** The tasks about names: the right answer brings the hen her things, in its color. */
function Painting({ state, limits }: BoardProps<ColorNameState>): ReactNode {
  const { t, text } = useWords();
  const paint = usePaint();
  const playful = useSettings().look === 'playful';
  const { task, errand, options, lesson } = state;
  const places = quizPlaces(shapeOf(task), options.length, useErrandLayout(limits).task);
  const [model] = state.models.map(doubled);
  const [solved, right, lit] = [isSolved(state), rightOption(state), lesson[0]?.lit];
  return (
    <>
      <ErrandScene
        errand={errand}
        limits={limits}
        moment={solved ? 'solved' : lit ? 'teaching' : 'asking'}
        brought={solved ? BROUGHT : 0}
        from={places.shown[0] ?? places.answers[options.indexOf(right)]}
        color={solved ? paint(wantedOf(state)[0]) : UNPAINTED}
      />
      {model && (
        <div
          className={classes(styles.piece, lit?.includes(model.id) && styles.lit)}
          style={cardBox(places.shown[0] as Place, model.colors.length)}
          role="img"
          aria-label={t('errands.say.shown')}
        >
          {solved && playful && <Burst state={state} piece={model} />}
          <Drawn piece={model} />
        </div>
      )}
      {options.map((option, at) => {
        const { id } = option;
        const [place, chosen] = [places.answers[at] as Place, solved && id === right.id];
        if (model)
          return (
            <Speaker
              key={id}
              id={id}
              place={place}
              across={WORD_WIDTH}
              hen={0}
              text={text(namePhrase(option.colors[0]))}
              chosen={chosen}
            />
          );
        return (
          <Choice
            key={id}
            id={id}
            className={classes(
              styles.piece,
              (chosen || lit?.includes(id)) && styles.lit,
              solved && !chosen && styles.rest,
            )}
            style={cardBox(place, option.colors.length)}
            label={t('errands.say.choice', { letter: 'ABCDEF'[at] })}
          >
            {chosen && playful && <Burst state={state} piece={option} />}
            <Drawn piece={option} />
          </Choice>
        );
      })}
    </>
  );
}

export default function Board(props: BoardProps<ColorNameState>): ReactNode {
  return goesHome(props.state.task) ? <Homes {...props} /> : <Painting {...props} />;
}
