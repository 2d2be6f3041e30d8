import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Hen } from '../../../ui/art/Hen';
import { phrase } from '../../../words/phrase';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import type { BoardProps } from '../../contract';
import { henName } from '../../errands/errand';
import { PipCardShape } from '../../errands/PipCard';
import { Confetti } from '../../errands/scenery/Confetti';
import { Speaker } from '../../errands/Speaker';
import { useGifts } from '../../errands/useGifts';
import { Choice } from '../../runner/Choice';
import styles from './Board.module.css';
import { scoreLayout, type Box } from './layout';
import { OwnChicken } from './OwnChicken';
import { totalOf, winnerOf } from './score';
import { cardOf, type Leftover, type ScoreState } from './state';

/** The room of a row's player, of each tile and of their total, in hundredths of a short side. */
const [PLAYER, TILE, TOTAL] = [125, 212, 96];

function Player({ state, hand, won }: { state: ScoreState; hand: Leftover; won: boolean }): ReactNode {
  const { t } = useWords();
  const { hen } = state.errand;
  const gifts = useGifts(hen);
  const square = { x: 0, y: -62, width: 120, height: 120 };
  if (useSettings().look === 'plain')
    return (
      <text className={styles.written} x={60} y={12} fontSize={34}>
        {t(`firstGame.who.${hand.seat}`)}
      </text>
    );
  if (hand.seat === 'child') return <OwnChicken rival={hen} won={won} square={square} />;
  return <Hen hen={hen} gifts={gifts} mood={won ? 'happy' : 'idle'} {...square} />;
}

/** A player, her tiles and, once they are counted, their total. The row itself is how she is named the winner. */
function Row({ state, limits, index, box }: BoardProps<ScoreState> & { index: number; box: Box }): ReactNode {
  const { t, text, tileName } = useWords();
  const { hands, at, lesson, errand } = state;
  const hand = hands[index] as Leftover;
  const won = at > hands.length && winnerOf(state).seat === hand.seat;
  const end = PLAYER + TILE * hand.tiles.length;
  // On a small felt, the tiles that are being counted take the whole row.
  const closeUp = at === index && (100 * box.width) / (end + TOTAL) < 0.7 * limits.minSide;
  const name = text(phrase(`firstGame.say.seat.${hand.seat}`, { hen: henName(errand.hen) }));
  const held = at > index ? totalOf(hand) : hand.tiles.map((tile) => tileName(tile)).join(', ');
  const playful = useSettings().look === 'playful';
  return (
    <>
      <Choice
        id={hand.seat}
        className={styles.row}
        style={box}
        label={t('firstGame.hand', { name, held })}
        data-stands={won || at === index ? 'out' : at === hands.length ? undefined : 'back'}
      >
        <svg
          viewBox={closeUp ? `${PLAYER} -56 ${end - PLAYER} 112` : `0 -64 ${end + TOTAL} 128`}
          aria-hidden
          data-scene=""
        >
          {!closeUp && <Player state={state} hand={hand} won={won} />}
          {hand.tiles.map((tile, place) => (
            <g key={tile.id} transform={`translate(${PLAYER + TILE * (place + 0.5)} 0) scale(100)`}>
              <PipCardShape card={cardOf(tile, state)} lit={lesson[0]?.lit} />
            </g>
          ))}
          {!closeUp && (
            <>
              <circle className={styles.total} cx={end + TOTAL / 2} r={42} />
              <text className={styles.written} x={end + TOTAL / 2} y={19} fontSize={54}>
                {at > index ? totalOf(hand) : at === index && '?'}
              </text>
            </>
          )}
        </svg>
      </Choice>
      {won && playful && <Confetti x={box.left + box.width / 2} y={box.top + box.height / 2} reach={box.width / 3} />}
    </>
  );
}

export function Scoring({ state, limits }: BoardProps<ScoreState>): ReactNode {
  const { dials, hands, at, errand } = state;
  const { rows, totals } = scoreLayout(dials, limits);
  // The child's hand is the nearer one, as at a table.
  const boxes = [...rows].reverse();
  return (
    <>
      {[1, 0].map((index) => (
        <Row key={index} state={state} limits={limits} index={index} box={boxes[index] as Box} />
      ))}
      {hands[at]?.totals.map((total, place) => (
        <Speaker
          key={`${at} ${total}`}
          id={String(total)}
          place={totals[place] as Place}
          hen={(errand.hen + place + 1) % 9}
          text={String(total)}
        />
      ))}
    </>
  );
}
