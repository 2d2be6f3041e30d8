import type { ReactNode } from 'react';
import type { Tile } from '../../tiles/tile';
import { Chicken } from '../../ui/art/Chicken';
import { classes } from '../../ui/classes';
import { useWords } from '../../words/useWords';
import type { Place } from '../boards/arrange';
import { Choice } from '../runner/Choice';
import { boxAt } from '../runner/OpenPlace';
import { useHens } from '../runner/useHens';
import styles from './Card.module.css';
import { CardPrint } from './CardPrint';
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

const [WIDTH, HEIGHT] = [CARD.length / CARD.print, 1 / CARD.print];

function Face({ tile, dials: { card, colored } }: { tile: Tile; dials: MatchingDials }): ReactNode {
  return (
    <svg className={styles.face} viewBox={`${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}`} aria-hidden>
      <CardPrint tile={tile} card={card} colored={colored} picture />
    </svg>
  );
}

/** A paper card with a tile printed on it. Keep its React key, and it travels to each new place. */
export function Card({ place, dials, tile, choice, layer, ring }: CardProps): ReactNode {
  const { t, tileName } = useWords();
  const hens = useHens();
  const name = tile ? t('matchingCards.card', { tile: tileName(tile) }) : t('matchingCards.cardBack');
  const drawing = tile ? (
    <Face tile={tile} dials={dials} />
  ) : (
    <span className={styles.back}>{hens && <Chicken className={styles.hen} />}</span>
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
