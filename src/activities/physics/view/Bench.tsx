import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { classes } from '../../../ui/classes';
import { useWords } from '../../../words/useWords';
import type { BoardLimits } from '../../contract';
import { buttonFor, type Smoothing } from '../hand';
import { isTile, type Scene, type TilePiece } from '../scene';
import { useHens } from '../../runner/useHens';
import styles from './Bench.module.css';
import { Buttons, feltBeside, type Button } from './Buttons';
import type { Framing } from './camera';
import { Bell, Flag, Hen, PushArrow, Tabletop, Yard } from './Scenery';
import { Tally } from './Tally';
import { Outline, TileFront, TileSides } from './TileSolid';
import { useCarrying } from './useCarrying';
import { usePlayback } from './usePlayback';

export interface BenchProps {
  limits: BoardLimits;
  /** Keep these two the same objects until they change. */
  scene: Scene;
  held?: TilePiece;
  /** Where tiles are meant to go, the next one first. */
  marks: readonly TilePiece[];
  /** The height of the flag. */
  goal?: number;
  /** The tile that waits for a push. */
  first?: TilePiece;
  framing: Framing;
  buttons: readonly Button[];
  dials: { readonly smoothing: Smoothing; readonly snap: string };
  /** A few words in the corner on how it stands. */
  tally?: string;
}

/** Pieces this far outside the view are not drawn. */
const MARGIN = 2;

/** Seen from the upper left, what is higher or further left hides the rest. */
const nearness = ({ x, y }: TilePiece): number => 4 * y - x;

/** The side view that stacking and toppling share: the scene, the hand and the buttons. */
export function Bench({
  limits,
  scene,
  held,
  marks,
  goal,
  first,
  framing,
  buttons,
  dials,
  tally,
}: BenchProps): ReactNode {
  const { t } = useWords();
  const { look, brightPips } = useSettings();
  const hens = useHens();
  const view = feltBeside(buttons, limits);
  const { pieces, shot } = usePlayback(scene, held, framing, view);
  const { smoothing, snap } = dials;
  const surface = useCarrying({ held, shot, view, minSide: limits.minSide, smoothing, anyTouch: snap === 'always' });

  const [across, up] = [view.width / shot.unit, view.height / shot.unit];
  const [left, right, top] = [shot.x - across / 2, shot.x + across / 2, shot.y + up];
  const seen = pieces.filter(({ x, y }) => x > left - MARGIN && x < right + MARGIN && y > shot.y - MARGIN);
  const tiles = seen.filter(isTile);
  const [mark] = marks;
  const viewBox = `${left} ${-top} ${across} ${up}`;

  return (
    <div className={classes(styles.bench, brightPips !== 'off' && styles.dark)}>
      <div ref={surface} className={styles.scene} style={view} data-scene>
        <svg viewBox={viewBox} aria-hidden>
          {hens && <Yard left={Math.floor(left)} right={Math.ceil(right)} top={Math.ceil(top)} />}
          <Tabletop blocks={scene.blocks} />
          {goal !== undefined && <Flag height={goal} />}
        </svg>
        {/* It lies behind the pieces, so that it never hides one. */}
        {tally && <Tally words={tally} tiles={tiles} shot={shot} view={view} />}
        <svg viewBox={viewBox} aria-hidden>
          {first && <PushArrow at={first} />}
          {seen.map((piece) => piece.kind === 'bell' && <Bell key={piece.id} piece={piece} />)}
          {[...tiles]
            .sort((a, b) => nearness(a) - nearness(b))
            .map((piece) => (
              <TileSides key={piece.id} piece={piece} />
            ))}
          {marks.map((piece) => (
            <Outline key={piece.x} piece={piece} next={piece === mark} />
          ))}
          {tiles.map((piece) => (
            <TileFront key={piece.id} piece={piece} held={piece.id === held?.id} />
          ))}
          {look === 'playful' && seen.map((piece) => piece.kind === 'hen' && <Hen key={piece.id} piece={piece} />)}
        </svg>
      </div>
      <p className="visually-hidden" role="status">
        {held && mark && t(`physics.aim.${buttonFor(held.x - mark.x)}`)}
      </p>
      <Buttons buttons={buttons} limits={limits} />
    </div>
  );
}
