import type { CSSProperties, ReactNode } from 'react';
import { Hen, type Mood } from '../../../ui/art/Hen';
import { Thing } from '../../../ui/art/Thing';
import { classes } from '../../../ui/classes';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import type { BoardProps } from '../../contract';
import { Backdrop } from '../../errands/ErrandScene';
import { Choice } from '../../runner/Choice';
import { useHens } from '../../runner/useHens';
import styles from './Board.module.css';
import { Coop } from './Coop';
import { homesLayout, travelerPlace } from './layout';
import { PieceShape, usePaint } from './PieceShape';
import { isSolved, travelerOf, type ColorNameState, type Piece, type Traveler } from './state';

interface FigureProps {
  /** Without one, there is only the half tile. */
  traveler: Traveler | undefined;
  /** Whose look she has, in the piece's color. */
  hen: number;
  piece: Piece;
  mood: Mood;
}

/** Where each home carries its half tile, in a drawing of 100 by 100. */
const SIGNS: Record<Traveler, string> = {
  hen: 'translate(50 41) scale(32)',
  butterfly: 'translate(50 39) scale(29)',
  chick: 'translate(48 64) scale(30)',
};

function Home({ traveler, hen, piece, mood }: FigureProps): ReactNode {
  const color = usePaint()(piece.colors[0]);
  return (
    <svg className={classes(styles.figure, mood === 'happy' && styles.glad)} viewBox="0 0 100 100" aria-hidden>
      {traveler === 'hen' && <Coop color={color} />}
      {traveler === 'butterfly' && <Thing name="flower" color={color} />}
      {traveler === 'chick' && <Hen hen={hen} color={color} mood={mood} />}
      <g transform={traveler ? SIGNS[traveler] : 'translate(50 48) scale(86)'}>
        <PieceShape piece={piece} />
      </g>
    </svg>
  );
}

function Walker({ traveler, hen, piece, mood, home }: FigureProps & { home: boolean }): ReactNode {
  const color = usePaint()(piece.colors[0]);
  const moves = traveler !== 'hen' && traveler && styles[mood === 'happy' ? 'glad' : traveler];
  return (
    <svg className={classes(styles.figure, moves)} viewBox="0 0 100 100" aria-hidden>
      {traveler === 'hen' ? (
        <Hen hen={hen} color={color} mood={mood} />
      ) : (
        traveler && <Thing name={traveler} color={color} x="4" width="84" height="84" />
      )}
      {!(home && traveler) && (
        <g
          transform={
            traveler
              ? 'translate(80 78) rotate(8) scale(38)'
              : home
                ? 'translate(50 72) scale(52)'
                : 'translate(50 48) scale(80)'
          }
        >
          <PieceShape piece={piece} />
        </g>
      )}
    </svg>
  );
}

/** Matching and sorting: each one in the line is sent to the home of her color. */
export function Homes({ state, limits }: BoardProps<ColorNameState>): ReactNode {
  const { t } = useWords();
  const { options, models, found, errand, lesson } = state;
  const traveler = useHens() ? travelerOf(errand) : undefined;
  const layout = homesLayout(options.length, models.length, limits);
  const lit = lesson[0]?.lit ?? [];
  const size = (layout.line[0] as Place).side;
  return (
    <>
      <Backdrop errand={errand} limits={limits} />
      {options.map((option, at) => {
        const { x, y, side } = layout.homes[at] as Place;
        const glad = isSolved(state) ? found.includes(option.id) : found.at(-1) === option.id;
        return (
          <Choice
            key={option.id}
            id={option.id}
            className={classes(styles.home, lit.includes(option.id) && styles.lit)}
            style={{ left: x - side / 2, top: y - side / 2, width: side, height: side }}
            label={t('errands.say.choice', { letter: 'ABCDEF'[at] })}
          >
            <Home traveler={traveler} hen={(errand.hen + at) % 9} piece={option} mood={glad ? 'happy' : 'idle'} />
          </Choice>
        );
      })}
      {models.map((model, at) => {
        const { x, y, side } = travelerPlace(state, at, layout);
        const [home, next] = [at < found.length, at === found.length];
        const transform = `translate(${x - size / 2}px, ${y - size / 2}px) scale(${side / size})`;
        const mood = home ? 'happy' : next && lit.length > 0 ? 'puzzled' : 'idle';
        return (
          <div
            key={model.id}
            className={classes(styles.walker, lit.includes(model.id) && styles.lit)}
            style={{ width: size, height: size, transform, '--at': at } as CSSProperties}
            {...(next && { role: 'img', 'aria-label': t('errands.say.shown') })}
          >
            <Walker traveler={traveler} hen={(errand.hen + at) % 9} piece={model} mood={mood} home={home} />
          </div>
        );
      })}
    </>
  );
}
