import { useMemo, useState, type CSSProperties, type ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { classes } from '../../ui/classes';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import type { Place } from '../boards/arrange';
import { tileIn } from '../boards/facing';
import type { Grid } from '../boards/flatDesign';
import { placeOfTile, type GridAt } from '../boards/flatPlaces';
import { facingPlace } from '../boards/wayRound';
import { READY } from '../boards/remembering';
import type { BoardProps } from '../contract';
import { useBoard } from '../runner/boardContext';
import { Choice } from '../runner/Choice';
import { FlatTiles } from '../runner/FlatTiles';
import { LaidTile } from '../runner/LaidTile';
import { targetBoxAt } from '../runner/OpenPlace';
import { Between } from './Between';
import styles from './Board.module.css';
import { Cheer } from './Cheer';
import { Frame, frameBox } from './Frame';
import { layoutOf, trayPlaces, type Layout } from './layout';
import { Places } from './Places';
import { firstRead } from './squares';
import { idOf, leadingHalf, onMat, toLay, type DesignState } from './state';
import { useSquareNames } from './useSquareNames';
import { STRIPED } from './views';

/** Laid tiles lie under every choice, and each row over the shadow of the row above. */
const TOP_ROW_LAYER = -9;

const WAVE = [undefined, styles.beat1, styles.beat2];

function Model({ state, at, hidden }: { state: DesignState; at: GridAt; hidden: boolean }): ReactNode {
  const { t } = useWords();
  const names = useSquareNames();
  const { dials, model, view } = state;
  const label = `${t('designs.model')}. ${hidden ? t('common.faceDown') : model.tiles.map(names.tile).join('. ')}`;
  return (
    <Frame
      grid={model}
      at={at}
      lined={dials.guide === 'grid' && !hidden}
      striped={STRIPED[view].model}
      label={label}
      className={hidden ? styles.cardBack : styles.card}
    >
      {hidden ? (
        <text className={styles.unknown} transform={`translate(${model.columns / 2} ${model.rows / 2}) scale(0.02)`}>
          ?
        </text>
      ) : (
        <FlatTiles tiles={model.tiles} colored={dials.colored} />
      )}
    </Frame>
  );
}

function Ready({ box }: { box: CSSProperties }): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.study} style={box}>
      <Choice id={READY} look="accent" className={styles.ready}>
        <Icon name="check" />
        {t('runner.ready')}
      </Choice>
    </div>
  );
}

const styleOf = ({ left, top, width, height }: Layout['tray']): CSSProperties => ({ left, top, width, height });

/** Where the mat was before it grew, the tile in hand waits beside the model. */
function placeInHand({ columns, rows }: Grid, { left, top, side }: GridAt): Place {
  return {
    x: left + (columns * side) / 2,
    y: top + (rows * side) / 2,
    side: side * Math.max(1, columns / 2.4),
    angle: 0,
  };
}

export default function DesignsBoard({ state, limits }: BoardProps<DesignState>): ReactNode {
  const { t } = useWords();
  const names = useSquareNames();
  const { dials, view, copy, tray, laid, held, pivot, studying } = state;
  const layout = useMemo(() => layoutOf(dials, copy, limits), [dials, copy, limits]);
  const done = toLay(state).length === 0;
  // A grown mat covers the tray. The tile in hand brings the tray back until the next pick, unless a hand points the way.
  const [changingAt, setChangingAt] = useState<DesignState>();
  const guided = useBoard((board) => board.pointedAt !== undefined);
  const changing = changingAt === state && !guided && layout.grownMat !== undefined;
  const grown = (held && !changing) || done ? layout.grownMat : undefined;
  const mat = grown ?? layout.mat;
  const places = trayPlaces(tray.length, layout);

  const built = onMat(state).map((tile, order) => (
    <LaidTile
      // A tile that is laid half by half is on the mat already, and must not be seen to travel there.
      key={dials.guide === 'outlines' ? idOf(tile.halves) : `laid ${idOf(tile.halves)}`}
      tile={tileIn(tile.halves)}
      place={placeOfTile(tile, mat)}
      label={names.tile(tile)}
      layer={TOP_ROW_LAYER + firstRead(tile.squares)[1]}
      colored={dials.colored}
      className={classes(done ? styles.waving : styles.settling, WAVE[order % WAVE.length])}
    />
  ));
  const loose = tray.flatMap((halves, at) => {
    const id = idOf(halves);
    const inHand = held !== undefined && id === idOf(held);
    if (done || laid.includes(id) || (inHand ? pivot : grown)) return [];
    const trailing = inHand && leadingHalf(state) !== undefined;
    return (
      <LaidTile
        key={id}
        tile={tileIn(halves)}
        place={facingPlace(grown ? placeInHand(copy, layout.mat) : (places[at] as Place), halves)}
        choice={grown ? undefined : id}
        selected={inHand}
        draggable={!layout.grownMat}
        colored={dials.colored}
        className={classes(pivot && styles.waiting)}
      >
        {trailing && <span className={styles.veil} data-half={halves[0] < halves[1] ? 'high' : 'low'} />}
      </LaidTile>
    );
  });

  const trayBox = styleOf(layout.tray);
  // While there is nothing to lay, a model that is to be remembered gets the room that the mat will grow into.
  if (studying && layout.grownMat)
    return (
      <>
        <Model state={state} at={layout.grownMat} hidden={false} />
        <Ready box={styleOf(layout.work)} />
      </>
    );
  return (
    <>
      {!grown && !done && !studying && <div className={styles.tray} style={trayBox} />}
      <Model state={state} at={layout.model} hidden={dials.task === 'memory' && !studying && !done} />
      <Between pair={layout} rows={copy.rows} view={view} />
      <Frame
        grid={copy}
        at={mat}
        lined={dials.guide === 'grid'}
        striped={STRIPED[view].copy}
        className={classes(
          styles.mat,
          done && styles.finished,
          held && !pivot && !changing && dials.guide === 'none' && styles.open,
        )}
      />
      {done && <Cheer box={grown ? frameBox(copy, layout.mat) : trayBox} />}
      {studying ? (
        <Ready box={frameBox(copy, mat)} />
      ) : (
        <>
          {[...built, ...loose]}
          <Places state={changing ? { ...state, held: undefined } : state} mat={mat} />
          {grown && held && !pivot && !guided && (
            <Target
              look="bare"
              className={styles.change}
              style={targetBoxAt(placeInHand(copy, layout.mat), limits.minSide)}
              label={t('designs.change')}
              onActivate={() => setChangingAt(state)}
            >
              <Icon name="undo" className={styles.turn} />
            </Target>
          )}
        </>
      )}
    </>
  );
}
