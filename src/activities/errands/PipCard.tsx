import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { COLOR_VALUES, colorOf } from '../../tiles/colors';
import { tileOf } from '../../tiles/tile';
import { classes } from '../../ui/classes';
import { brightValue } from '../../ui/theme/bright';
import tile from '../../ui/tile/Domino.module.css';
import { pipKeys, type Card, type Face } from './faces';
import styles from './PipCard.module.css';

export interface PipCardProps {
  card: Card;
  /** The pips that a lesson has lit. A face with one of them shows its pips, whatever lay over them. */
  lit?: readonly string[];
  /** Covers are lifted, and gaps filled. */
  open?: boolean;
  /** Without thickness, for paper. */
  flat?: boolean;
}

interface FaceProps extends Pick<PipCardProps, 'lit' | 'open'> {
  face: Face;
  keys: readonly string[];
}

function FaceShape({ face, keys, lit = [], open }: FaceProps): ReactNode {
  const { palette, brightPips } = useSettings();
  const bright = brightPips === 'off' ? undefined : brightValue(brightPips);
  const taught = keys.some((key) => lit.includes(key));
  if (!open && !taught && (face.covered || face.gap))
    return (
      <rect className={face.gap ? styles.gap : tile.back} x={-0.42} y={-0.42} width={0.84} height={0.84} rx={0.1} />
    );
  if (face.numeral !== undefined && !taught)
    return (
      <text className={styles.numeral} transform="scale(0.01)" y={28} fill={bright ?? COLOR_VALUES.black}>
        {face.numeral}
      </text>
    );
  return face.pips.map(({ x, y, r, color }, at) => (
    <g key={at}>
      {lit.includes(keys[at] ?? '') && (
        <circle className={keys[at] === lit.at(-1) ? styles.counted : styles.lit} cx={x} cy={y} r={r + 0.05} />
      )}
      <circle
        className={tile.pips}
        data-pip=""
        cx={x}
        cy={y}
        r={r}
        fill={bright ?? COLOR_VALUES[colorOf(color, palette) ?? 'black']}
      />
    </g>
  ));
}

/** A card for use inside an `<svg>`: one unit a face, around the origin. It has pips whatever the tile face is set to. */
export function PipCardShape({ card, lit, open, flat }: PipCardProps): ReactNode {
  const { brightPips } = useSettings();
  const { faces } = card;
  const [first, second] = faces;
  const body = { x: 0.01 - faces.length / 2, width: faces.length - 0.02, height: 0.98, rx: 0.14 };
  const faceUp = faces.every(({ covered, gap, numeral }) => numeral === undefined && (open || !(covered || gap)));
  return (
    <g
      className={classes(brightPips !== 'off' && tile.dark)}
      data-tile={second && faceUp ? tileOf(first.pips.length, second.pips.length).id : undefined}
    >
      {!flat && <rect className={tile.side} y={-0.43} {...body} />}
      <rect className={tile.face} y={-0.49} {...body} />
      {second && <path className={tile.divider} d="M0 -0.39V0.39" />}
      {faces.map((face, at) => (
        <g key={at} transform={`translate(${at - (faces.length - 1) / 2} 0)`} data-face="">
          <FaceShape face={face} keys={pipKeys(card, at)} lit={lit} open={open} />
        </g>
      ))}
    </g>
  );
}

/** A card that fills the box it is given. */
export function PipCard(props: PipCardProps): ReactNode {
  const width = props.card.faces.length;
  return (
    <svg className={tile.box} viewBox={`${-width / 2} -0.5 ${width} 1`} aria-hidden>
      <PipCardShape {...props} />
    </svg>
  );
}
