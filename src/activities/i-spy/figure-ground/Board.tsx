import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { classes } from '../../../ui/classes';
import { searchField } from '../../boards/search/layout';
import type { BoardProps } from '../../contract';
import { useBoard } from '../../runner/boardContext';
import { SearchBoard } from '../../runner/search/SearchBoard';
import { isCloth } from './ground';
import styles from './Ground.module.css';
import { GroundPicture, Straws } from './GroundPicture';
import { placesOf } from './layout';
import type { GroundState } from './levels';
import { useGround } from './useGround';

/** Tiles lost in straw, and then on a cloth that is printed with their own parts. */
export default function Board({ state, limits }: BoardProps<GroundState>): ReactNode {
  const { theme, brightPips } = useSettings();
  const { dials, stage } = state;
  const [field, places] = [searchField(limits), placesOf(state, limits)];
  const ground = useGround(state, places, field);
  const dimmed = useBoard((board) => board.dimmed);
  const cloth = isCloth(dials);
  const dark = theme === 'contrast' || brightPips !== 'off';
  const sheet = classes(styles.sheet, stage !== 'search' && !dials.check && styles.cleared);

  return (
    <div className={classes(cloth && (dark ? styles.darkCloth : styles.ivoryCloth))} data-bright={brightPips}>
      <SearchBoard state={state} limits={limits} places={places} embedded={!dials.solid} foundOnTop>
        <svg className={classes(sheet, styles.ground)} height={field.height} aria-hidden>
          <GroundPicture state={state} ground={ground} dimmed={dimmed} />
        </svg>
        {ground.topStraws.length > 0 && (
          <svg className={classes(sheet, styles.top)} height={field.height} aria-hidden>
            <g transform={`scale(${ground.side})`}>
              <Straws straws={ground.topStraws} />
            </g>
          </svg>
        )}
      </SearchBoard>
    </div>
  );
}
