import { useContext, type ReactNode } from 'react';
import { currentPlayer } from '../../../storage/players';
import { Hen } from '../../../ui/art/Hen';
import { Thing } from '../../../ui/art/Thing';
import { useGifts } from '../../errands/useGifts';
import { KeeperContext } from '../../runner/keeper';
import styles from './Board.module.css';

interface OwnChickenProps {
  /** The hen whom she plays against. */
  rival: number;
  won: boolean;
  /** Where it is drawn, inside an `<svg>`. */
  square: { x: number; y: number; width: number; height: number };
}

/** Stands for the child. One who has no chicken of her own, or whose own is the rival, is a chick. */
export function OwnChicken({ rival, won, square }: OwnChickenProps): ReactNode {
  const { hen } = currentPlayer();
  const [gifts, client] = [useGifts(hen), useContext(KeeperContext)];
  if (!client && hen !== rival) return <Hen hen={hen} gifts={gifts} mood={won ? 'happy' : 'idle'} {...square} />;
  return (
    <g className={won ? styles.cheer : undefined}>
      <Thing name="chick" {...square} />
    </g>
  );
}
