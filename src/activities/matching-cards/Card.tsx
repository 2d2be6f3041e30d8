import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import type { Tile } from '../../tiles/tile';
import { Chicken } from '../../ui/art/Chicken';
import { classes } from '../../ui/classes';
import { DominoShape } from '../../ui/tile/Domino';
import { useWords } from '../../words/useWords';
import type { Place } from '../boards/arrange';
import { Choice } from '../runner/Choice';
import { boxAt } from '../runner/OpenPlace';
import styles from './Card.module.css';
import { CARD } from './layout';
import type { MatchingDials } from './levels';

interface CardProps {
  place: Place;
  dials: MatchingDials;
  /** No tile draws the card's back. */
  tile?: Tile;
  choice?: string;
  layer?: number;
  ring?: boolean;
}

/** Each hides one row of a half. Pips are the same upside down, so the other rows still tell the number. */
const STRIPS = 'M-1.1 .135H.02V.58H-1.1zM-.02 -.58H1.1V-.135H-.02z';
const [WIDTH, HEIGHT] = [CARD.length / CARD.print, 1 / CARD.print];

function Face({ tile, dials: { card, colored } }: { tile: Tile; dials: MatchingDials }): ReactNode {
  const face = card === 'numerals' ? 'numerals' : card === 'covered' ? 'pips' : undefined;
  return (
    <svg className={styles.face} viewBox={`${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}`} aria-hidden>
      <DominoShape tile={tile} face={face} colored={colored && card === 'same'} flat picture />
      {card === 'covered' && <path className={styles.strips} d={STRIPS} />}
    </svg>
  );
}

/** A paper card with a tile printed on it. Keep its React key, and it travels to each new place. */
export function Card({ place, dials, tile, choice, layer, ring }: CardProps): ReactNode {
  const { t, tileName } = useWords();
  const { look, theme } = useSettings();
  const name = tile ? t('matchingCards.card', { tile: tileName(tile) }) : t('matchingCards.cardBack');
  const drawing = tile ? (
    <Face tile={tile} dials={dials} />
  ) : (
    <span className={styles.back}>{look === 'playful' && theme === 'warm' && <Chicken className={styles.hen} />}</span>
  );
  return (
    <div className={classes(styles.place, ring && styles.ring)} style={{ ...boxAt(place, CARD.length), zIndex: layer }}>
      {choice === undefined ? (
        <div className={styles.card} role="img" aria-label={name}>
          {drawing}
        </div>
      ) : (
        <Choice id={choice} className={styles.card} label={name}>
          {drawing}
        </Choice>
      )}
    </div>
  );
}
