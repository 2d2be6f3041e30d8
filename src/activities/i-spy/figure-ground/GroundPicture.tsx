import { memo, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { COLOR_VALUES, colorOf } from '../../../tiles/colors';
import type { Pose } from '../../../tiles/overlap';
import { pipRadius } from '../../../tiles/pips';
import type { Tile } from '../../../tiles/tile';
import { classes } from '../../../ui/classes';
import { brightValue } from '../../../ui/theme/bright';
import { HalfFace } from '../../../ui/tile/HalfFace';
import { pipPath } from '../../../ui/tile/pipShapes';
import type { Ground, Numbered } from './ground';
import styles from './Ground.module.css';
import type { GroundState } from './levels';
import { barPath, outlinePath, strawPath } from './strokes';

const STRAW_TONES = ['#a9782c', '#d3a245', '#efcd7a', '#faecc0'];

const placed = ({ x, y, angle }: Pose): string => `translate(${x} ${y}) rotate(${angle})`;

export const Straws = memo(function Straws({ straws }: { straws: readonly Pose[] }): ReactNode {
  const paths = straws.map(strawPath);
  return STRAW_TONES.map((tone, layer) => {
    const d = paths.filter((_, at) => at % STRAW_TONES.length === layer).join('');
    return (
      d && (
        <g key={tone} className={styles.straws}>
          <path className={styles.strawEdge} d={d} />
          <path className={styles.straw} d={d} stroke={tone} />
        </g>
      )
    );
  });
});

/** Loose pips have the size, shape and color that they would have on a tile. */
function LoosePips({ pips, colored }: { pips: readonly Numbered[]; colored: boolean }): ReactNode {
  const { palette, face, brightPips } = useSettings();
  return [...new Set(pips.map(({ number }) => number))].map((number) => {
    const color = colored ? colorOf(number, palette) : undefined;
    const shape = face === 'shapes' ? color : undefined;
    const d = pips.flatMap((pip) => (pip.number === number ? pipPath(pip.x, pip.y, pipRadius(number), shape) : []));
    const fill = brightPips === 'off' ? COLOR_VALUES[color ?? 'black'] : brightValue(brightPips);
    return <path key={number} className={styles.pips} d={d.join('')} fill={fill} />;
  });
}

const LooseParts = memo(function LooseParts({ ground, colored }: { ground: Ground; colored: boolean }): ReactNode {
  return (
    <>
      <Straws straws={ground.straws} />
      <path className={styles.lines} d={[...ground.outlines.map(outlinePath), ...ground.bars.map(barPath)].join('')} />
      <g className={styles.marks}>
        <LoosePips pips={ground.pips} colored={colored} />
        {ground.halves.map((half, at) => (
          <g key={at} transform={placed(half)}>
            <HalfFace number={half.number} angle={half.angle} colored={colored} />
          </g>
        ))}
      </g>
    </>
  );
});

interface OutlinedTileProps {
  tile: Tile;
  pose: Pose;
  colored: boolean;
  faded?: boolean;
}

/** Drawn with the very strokes of the ground, so that only its form sets it apart. */
const OutlinedTile = memo(function OutlinedTile({ tile, pose, colored, faded }: OutlinedTileProps): ReactNode {
  return (
    <g opacity={faded ? 0.2 : undefined} data-outlined={tile.id}>
      <path className={styles.lines} d={outlinePath(pose) + barPath(pose)} />
      <g className={styles.marks} transform={placed(pose)}>
        <HalfFace number={tile.low} x={-0.5} angle={pose.angle} colored={colored} />
        <HalfFace number={tile.high} x={0.5} angle={pose.angle} colored={colored} />
      </g>
    </g>
  );
});

interface GroundPictureProps {
  state: GroundState;
  ground: Ground;
  /** The tiles that a cue has ruled out. */
  dimmed?: ReadonlySet<string>;
}

/** The ground, with the tiles in it unless they are solid. For use inside an `<svg>`. */
export function GroundPicture({ state: { dials, tiles }, ground, dimmed }: GroundPictureProps): ReactNode {
  const { theme, brightPips } = useSettings();
  const { solid, colored } = dials;
  const whiteInk = theme === 'contrast' && brightPips === 'off';
  return (
    <g
      className={classes(whiteInk && styles.whiteInk, whiteInk && !colored && styles.whitePips)}
      transform={`scale(${ground.side})`}
    >
      <LooseParts ground={ground} colored={colored} />
      {!solid &&
        tiles.map((tile, at) => (
          <OutlinedTile
            key={tile.id}
            tile={tile}
            pose={ground.tiles[at] as Pose}
            colored={colored}
            faded={dimmed?.has(tile.id)}
          />
        ))}
    </g>
  );
}
