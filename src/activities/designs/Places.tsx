import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { classes } from '../../ui/classes';
import { Half } from '../../ui/tile/Domino';
import { useWords } from '../../words/useWords';
import type { Facing } from '../boards/facing';
import type { Square } from '../boards/flatDesign';
import { placeOver, TILE_SHARE, type GridAt } from '../boards/flatPlaces';
import { Choice } from '../runner/Choice';
import { boxAt, OpenPlace, targetBoxAt } from '../runner/OpenPlace';
import styles from './Board.module.css';
import { firstRead, isLying, squareId } from './squares';
import { needsTurning, openSquares, outlines, type DesignState } from './state';
import { useSquareNames } from './useSquareNames';

interface PlacesProps {
  state: DesignState;
  mat: GridAt;
}

/** The hand points at the middle of a square, which a tile's own `--side` would not let it. */
function boxOver(square: Square, mat: GridAt): CSSProperties {
  return { ...boxAt(placeOver([square, square], mat), 1), '--side': `${0.6 * mat.side}px` } as CSSProperties;
}

function Outlines({ state, mat }: PlacesProps): ReactNode {
  const names = useSquareNames();
  const choosing = state.held !== undefined && !state.pivot;
  return outlines(state).map((squares) => {
    const place = { ...placeOver(squares, mat), angle: isLying(squares) ? 0 : 90 };
    const first = firstRead(squares);
    return (
      <div key={squareId(first)}>
        <OpenPlace
          place={{ ...place, side: TILE_SHARE * mat.side }}
          next={choosing}
          className={classes(styles.outline, choosing && styles.asking)}
        />
        {choosing && <Choice id={squareId(first)} style={targetBoxAt(place, 0)} label={names.square(first)} dropZone />}
      </div>
    );
  });
}

/** One half is down. The other is shown faintly on each square that it could swing to. */
function Swings({ state, mat, held, pivot }: PlacesProps & { held: Facing; pivot: Square }): ReactNode {
  const { t } = useWords();
  const names = useSquareNames();
  const { colored } = state.dials;
  return (
    <>
      {openSquares(state).map((square) => (
        <Choice
          key={squareId(square)}
          id={squareId(square)}
          className={styles.swing}
          style={boxOver(square, mat)}
          label={names.half(held[1], square)}
        >
          <Half className={styles.faint} number={held[1]} colored={colored} />
        </Choice>
      ))}
      <div className={styles.pivot} style={boxOver(pivot, mat)} role="img" aria-label={names.half(held[0], pivot)}>
        <Half number={held[0]} colored={colored} />
      </div>
      {needsTurning(state, held) && (
        <Choice id="turn" className={styles.pivot} style={boxOver(pivot, mat)} label={t('common.say.turn')}>
          <Icon name="again" className={styles.turn} />
        </Choice>
      )}
    </>
  );
}

/** Where the tile in hand can go. Past the outlines, every empty square is offered alike. */
export function Places({ state, mat }: PlacesProps): ReactNode {
  const names = useSquareNames();
  const { held, pivot, dials } = state;
  const outlined = dials.guide === 'outlines';
  return (
    <div className={styles.places} data-guide={dials.guide}>
      {outlined && <Outlines state={state} mat={mat} />}
      {held && pivot && <Swings state={state} mat={mat} held={held} pivot={pivot} />}
      {held &&
        !pivot &&
        !outlined &&
        openSquares(state).map((square) => (
          <Choice
            key={squareId(square)}
            id={squareId(square)}
            className={styles.square}
            style={boxOver(square, mat)}
            label={names.square(square)}
            dropZone
          />
        ))}
    </div>
  );
}
