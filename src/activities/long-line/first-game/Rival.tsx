import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { OUTLINE } from '../../../ui/art/Chicken';
import { Hen, type Mood } from '../../../ui/art/Hen';
import { PAINT } from '../../../ui/art/paints';
import { DominoShape } from '../../../ui/tile/Domino';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import { span } from '../../boards/counts';
import { Confetti } from '../../errands/scenery/Confetti';
import { useGifts } from '../../errands/useGifts';
import { Choice } from '../../runner/Choice';
import { boxAt } from '../../runner/OpenPlace';
import styles from './Board.module.css';
import type { Box } from './layout';
import { YARD, type PlayState } from './state';

function moodOf({ moves, at, lesson }: PlayState): Mood {
  const move = moves[at];
  if (!move) return 'happy';
  if (move.by === 'hen') return move.kind === 'draw' ? 'puzzled' : 'peck';
  return lesson.length > 0 ? 'kind' : 'idle';
}

/** The other player, with her tiles face down: beside her in a wide box, and at her feet in a tall one. */
export function Rival({ state, box, tiles }: { state: PlayState; box: Box; tiles: number }): ReactNode {
  const { t } = useWords();
  const { hen } = state.errand;
  const [playful, gifts] = [useSettings().look === 'playful', useGifts(hen)];
  const wide = box.width > 1.3 * box.height;
  const [width, height] = wide ? [9.4, 4.4] : [4.6, 6.5];
  const [x, y] = wide ? [6.9, 3] : [2.3, 5.4];
  return (
    <>
      <svg
        className={styles.rival}
        style={box}
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={t('firstGame.holds', { tiles })}
      >
        {playful && <Hen hen={hen} mood={moodOf(state)} gifts={gifts} width={4.4} height={4.4} />}
        {span(1, tiles).map((at) => (
          <DominoShape key={at} x={x + (at - (tiles + 1) / 2) * Math.min(1.1, 4.4 / tiles)} y={y} angle={90} flat />
        ))}
      </svg>
      {playful && tiles === 0 && (
        <Confetti x={box.left + box.width / 2} y={box.top + box.height / 2} reach={box.width} />
      )}
    </>
  );
}

/** The tiles to draw from, behind their fence as in the real game. */
export function Yard({ place }: { place: Place }): ReactNode {
  const { t } = useWords();
  const playful = useSettings().look === 'playful';
  return (
    <Choice id={YARD} look="button" className={styles.yard} style={boxAt(place, 1)} label={t('firstGame.say.draw')}>
      <svg viewBox="-2 -1.7 4 3.4" aria-hidden>
        {[-1, 1, 0].map((at) => (
          <DominoShape key={at} x={at * 1.05} y={Math.abs(at) * 0.2 - (playful ? 0.55 : 0)} angle={90 + at * 16} flat />
        ))}
        {playful && (
          <g {...OUTLINE} strokeWidth={0.08} fill={PAINT.cream}>
            <path d="M-1.9 0.8h3.8v0.3h-3.8z" />
            {span(-2, 2).map((at) => (
              <path key={at} d={`M${at * 0.74 - 0.24} 1.6V0.45l0.24-0.3 0.24 0.3V1.6z`} />
            ))}
          </g>
        )}
      </svg>
    </Choice>
  );
}
