import { useMemo, type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { Icon } from '../../ui/art/Icon';
import { classes } from '../../ui/classes';
import { DominoShape } from '../../ui/tile/Domino';
import { useWords } from '../../words/useWords';
import type { Place } from '../boards/arrange';
import type { BoardProps } from '../contract';
import { cardBox } from '../errands/cardBox';
import { Delivery } from '../errands/Delivery';
import { pipKeys } from '../errands/faces';
import { PipCard } from '../errands/PipCard';
import { Landscape } from '../errands/scenery/Landscape';
import { Speaker } from '../errands/Speaker';
import { FLOCK_SIZE } from '../flock';
import { Choice } from '../runner/Choice';
import styles from './Board.module.css';
import { leftOf, raceLayout, rowPlaces, scrollFor, type RaceLayout } from './layout';
import { moveOf, moverOf, type RaceState } from './race';
import { Piece, Runners, useRaceHens } from './Runners';
import { cardOf } from './tile';
import { Track } from './Track';
import { DONE, FLIP, HOP, squareId } from './turn';

const PRIZES = 5;

interface ControlsProps {
  state: RaceState;
  layout: RaceLayout;
  width: number;
  scroll: number;
}

/** The mover's tile, and whatever she can press. */
function Controls({ state, layout, width, scroll }: ControlsProps): ReactNode {
  const { t } = useWords();
  const hens = useRaceHens(state);
  const { stage, mover, counted, misses } = state;
  const { at } = moverOf(state);
  const move = moveOf(state);
  const task = stage === 'play' ? move.task : undefined;
  const { tile, buttons } = rowPlaces(layout, width, task === 'land' ? move.among.length : task === 'stop' ? 1 : 0);
  const card = cardOf(move);
  // Lit pips would tell her when to stop, so where that is the question they light only after a miss.
  const lit = task === 'stop' && misses === 0 ? [] : pipKeys(card).slice(0, counted ?? at - move.from);
  const bystanders = [...Array(FLOCK_SIZE).keys()].filter((hen) => !hens.includes(hen));
  const { side, top, numbersTop } = layout;
  const ownerSide = Math.min(tile.side, tile.x - tile.side);
  return (
    <>
      {/* She shows whose tile it is, and leaves while the hen on the track is to be tapped. */}
      {stage !== 'play' && ownerSide > 56 && (
        <div
          className={styles.owner}
          style={cardBox({ ...tile, x: tile.x - tile.side - ownerSide * 0.52, side: ownerSide * 0.9 })}
        >
          <Piece hen={hens[mover]} seat={mover} mood={stage === 'running' ? 'walk' : 'idle'} />
        </div>
      )}
      {stage === 'flip' ? (
        <Choice
          id={FLIP}
          className={classes(styles.tile, styles.faceDown)}
          style={cardBox(tile, 2)}
          label={t('race.say.flip')}
        >
          <svg viewBox="-1 -0.5 2 1" aria-hidden>
            <DominoShape picture />
          </svg>
        </Choice>
      ) : (
        <div
          key={`${mover} ${move.from}`}
          className={classes(styles.tile, styles.faceUp)}
          style={cardBox(tile, 2)}
          role="img"
          aria-label={t('race.tile', { first: move.halves[0], second: move.halves[1] })}
        >
          <PipCard card={card} lit={lit} />
        </div>
      )}
      {(task === 'hop' || task === 'stop') && (
        <Choice
          id={HOP}
          className={styles.hop}
          style={{
            left: leftOf(layout, at) - scroll,
            top,
            width: 2 * side,
            height: numbersTop + side - top,
            fontSize: side,
          }}
          label={t('race.say.hopButton')}
        >
          <svg
            key={at}
            viewBox="0 0 100 100"
            style={{ bottom: side + (mover + 0.5) * layout.lane - side * 0.4 }}
            aria-hidden
          >
            <circle cx="50" cy="50" r="46" />
            <path d="M27 50h44M53 30l20 20-20 20" />
          </svg>
        </Choice>
      )}
      {task === 'stop' && (
        <Choice
          id={DONE}
          look="accent"
          className={styles.done}
          style={cardBox(buttons[0] as Place)}
          label={t('common.done')}
        >
          <Icon name="check" />
        </Choice>
      )}
      {task === 'land' &&
        move.among.map((square, place) => (
          <Speaker
            key={square}
            id={squareId(square)}
            place={buttons[place] as Place}
            hen={bystanders[place] ?? 0}
            text={String(square)}
          />
        ))}
    </>
  );
}

export default function Board({ state, limits }: BoardProps<RaceState>): ReactNode {
  const { t } = useWords();
  const playful = useSettings().look === 'playful';
  const { errand, squares, racers, stage, counted } = state;
  const { width, height } = limits;
  const asks = racers.some(({ dials }) => dials.task === 'land');
  const layout = useMemo(() => raceLayout(limits, squares, asks), [limits, squares, asks]);
  const over = stage === 'over';
  const { at, dials } = moverOf(state);
  const from = over ? squares : moveOf(state).from;
  const reached = over ? squares : at + (counted ?? 0);
  const scroll = scrollFor(layout, width, from, reached);
  const side = Math.min(width / 3, height * 0.45);
  const prize = over && playful ? { left: (width - side) / 2, top: height - side - 8, side } : undefined;
  const covered = dials.covered && !over && stage !== 'running' && moveOf(state).task === 'land';
  return (
    <>
      <Landscape thing={errand.thing} width={width} height={height} horizon={Math.max(24, layout.top - 18)} />
      <div
        className={styles.view}
        role="img"
        aria-label={t('race.track', { squares, near: racers[0].at, far: racers[1].at })}
      >
        <div className={styles.scrolled} style={{ transform: `translateX(${-scroll}px)`, opacity: prize && 0.3 }}>
          <Track
            layout={layout}
            squares={squares}
            from={from}
            reached={reached}
            covered={covered}
            goal={playful && !over ? errand.thing : undefined}
          />
        </div>
        <Runners state={state} layout={layout} scroll={scroll} prize={prize} />
      </div>
      {prize && (
        <Delivery
          thing={errand.thing}
          holder={prize}
          visitor={{ left: prize.left + side * 0.3, top: prize.top - side * 0.36, side: side * 0.4 }}
          brought={PRIZES}
          from={{ x: width - layout.side, y: layout.top }}
          solved
        />
      )}
      {!over && <Controls state={state} layout={layout} width={width} scroll={scroll} />}
    </>
  );
}
