import { memo, type ComponentProps, type ReactNode } from 'react';
import type { MilestoneId } from '../../../path/milestones';
import { useSettings } from '../../../settings/context';
import { COLOR_VALUES, colorOf, type Palette } from '../../../tiles/colors';
import { INK, OUTLINE } from '../../../ui/art/Chicken';
import { PAINT } from '../../../ui/art/paints';
import { classes } from '../../../ui/classes';
import { AMOUNTS } from './amounts';
import { COLORS } from './colors';
import { COUNTING } from './counting';
import { numeral, type Drawing, type Says, type Spot, type Tint } from './drawing';
import styles from './ThingArt.module.css';

const DRAWINGS: Record<MilestoneId, (tint: Tint) => Drawing> = { ...COUNTING, ...AMOUNTS, ...COLORS };

const tintOf =
  (palette: Palette): Tint =>
  (number) =>
    COLOR_VALUES[colorOf(number, palette) ?? 'black'];

export const drawingOf = (milestone: MilestoneId, palette: Palette): Drawing => DRAWINGS[milestone](tintOf(palette));

function Bubble({ says, tip: [x, y] }: { says: Says; tip: Spot }): ReactNode {
  const tint = tintOf(useSettings().palette);
  return (
    <g transform={`translate(${Math.min(168, Math.max(32, x))} ${y})`} data-bubble="">
      <g className={styles.bubble} stroke={INK}>
        <path
          d="M-22-70h44q12 0 12 12v34q0 12-12 12H10L0 0l-10-12h-12q-12 0-12-12v-34q0-12 12-12z"
          fill={PAINT.cream}
        />
        {typeof says === 'number'
          ? numeral(says, [0, -41], says > 9 ? 44 : 54)
          : says.colors.map((color, at, { length }) => (
              <circle
                key={color}
                cx={(at - (length - 1) / 2) * 30}
                cy="-41"
                r={length > 1 ? 13 : 20}
                fill={tint(color)}
              />
            ))}
      </g>
    </g>
  );
}

interface ThingArtProps extends ComponentProps<'svg'> {
  drawing: Drawing;
  /** The part whose turn it is. One past the last part is the finale. */
  turn?: number;
}

export const ThingArt = memo(function ThingArt({ drawing, turn = -1, className, ...box }: ThingArtProps): ReactNode {
  const { back, parts, front, move = 'hop', finale = 'hop', total } = drawing;
  const now = parts[turn];
  const isFinale = turn === parts.length;
  return (
    <svg
      viewBox="0 0 200 180"
      preserveAspectRatio="xMidYMax"
      className={classes(styles.art, className)}
      aria-hidden
      {...box}
    >
      <g {...OUTLINE} stroke="currentColor" strokeWidth="3" fill="none">
        {back}
        {parts.map((part, index) => (
          <g
            key={index}
            transform={`translate(${part.at.join(' ')})`}
            opacity={part.hidden && turn < index ? 0 : undefined}
          >
            {/* A new key starts the move again when the finale is the same move. */}
            <g
              key={String(isFinale && !part.move && finale === move)}
              className={styles[isFinale ? (part.move ?? finale) : part === now ? (part.move ?? move) : 'none']}
            >
              {part.art}
            </g>
          </g>
        ))}
        {front}
        {now?.says !== undefined && (
          <Bubble key={turn} says={now.says} tip={[now.at[0], now.at[1] - (now.reach ?? 18)]} />
        )}
        {isFinale && total !== undefined && <Bubble says={total} tip={[100, 40]} />}
      </g>
    </svg>
  );
});

/** A small picture of the thing that a milestone adds to the yard. It is 10 wide for 9 high. */
export function ThingPicture({ milestone, ...box }: { milestone: MilestoneId } & ComponentProps<'svg'>): ReactNode {
  return <ThingArt drawing={drawingOf(milestone, useSettings().palette)} {...box} />;
}
