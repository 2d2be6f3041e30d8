import type { ReactNode } from 'react';
import type { Tile } from '../../tiles/tile';
import { DominoShape } from '../../ui/tile/Domino';
import styles from './Card.module.css';
import type { MatchingDials } from './levels';

/** Each strip hides one row of a half. Pips are the same upside down, so the other rows still tell the number. */
const STRIPS = 'M-1.1 .135H.02V.58H-1.1zM-.02 -.58H1.1V-.135H-.02z';

interface CardPrintProps extends Pick<MatchingDials, 'card' | 'colored'> {
  tile: Tile;
  picture?: boolean;
}

/** What is printed on a card, in half tiles. */
export function CardPrint({ tile, card, colored, picture }: CardPrintProps): ReactNode {
  const face = card === 'numerals' ? 'numerals' : card === 'covered' ? 'pips' : undefined;
  return (
    <>
      <DominoShape tile={tile} face={face} colored={colored && card === 'same'} flat picture={picture} />
      {card === 'covered' && <path className={styles.strips} d={STRIPS} />}
    </>
  );
}
