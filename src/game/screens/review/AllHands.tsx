import { useEffect, useRef, type ReactNode } from 'react';
import { sameTile, type Tile } from '../../../tiles/tile';
import { bringIntoView } from '../../../ui/input/scrolling';
import { Name } from '../../../ui/Name';
import { Domino } from '../../../ui/tile/Domino';
import { useWords } from '../../../words/useWords';
import { roundScores } from '../../rules/game';
import type { Round } from '../../rules/round';
import styles from './LookBack.module.css';

interface PileProps {
  name: string;
  among: readonly string[];
  note: string;
  tiles: readonly Tile[];
  drawn?: Tile | undefined;
  seat?: number;
  moved?: boolean;
}

function Pile({ name, among, note, tiles, drawn, seat, moved }: PileProps): ReactNode {
  const { tileName } = useWords();
  return (
    <section className={styles.pile} data-seat={seat} data-moved={moved ? '' : undefined}>
      <h2>
        <Name name={name} among={among} />
        <span>{note}</span>
      </h2>
      <div className={styles.tiles}>
        {tiles.map((tile) => (
          <span key={tile.id} role="img" aria-label={tileName(tile)}>
            <Domino tile={tile} ring={sameTile(tile, drawn)} flat />
          </span>
        ))}
      </div>
    </section>
  );
}

/** Every hand face up, and the yard in the order of drawing. The hand that has just moved is kept in view. */
export function AllHands({ round, names }: { round: Round; names: readonly string[] }): ReactNode {
  const { t } = useWords();
  const list = useRef<HTMLDivElement>(null);
  const mover = round.moves.at(-1)?.by;
  const scores = roundScores(round);
  useEffect(() => {
    // Of a hand that is taller than the list, the name and the first tiles are shown.
    for (const part of ['[data-moved]', '[data-moved] > h2']) bringIntoView(list.current?.querySelector(part));
  }, [round.moves.length]);

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <div ref={list} className={styles.hands} role="group" aria-label={t('review.hands')} tabIndex={0}>
      {round.hands.map((hand, seat) => (
        <Pile
          key={seat}
          seat={seat}
          name={names[seat] ?? ''}
          among={names}
          note={t('review.points', { count: scores[seat] ?? 0 })}
          tiles={hand}
          drawn={round.drawn}
          moved={seat === mover}
        />
      ))}
      <Pile
        name={t('review.yard')}
        among={[]}
        note={t('review.tiles', { count: round.yard.length })}
        tiles={round.yard}
      />
    </div>
  );
}
