import type { CSSProperties, ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { classes } from '../../ui/classes';
import tile from '../../ui/tile/Domino.module.css';
import type { Area, Place } from '../boards/arrange';
import { span } from '../boards/counts';
import { pipsOn, withFaces } from './faces';
import type { Pairing } from './lesson';
import { PipCardShape, PipShape } from './PipCard';
import styles from './PipCard.module.css';

interface PairingOffProps {
  pairing: Pairing;
  area: Required<Area>;
  /** Where a card lay on the board, so that it can be seen to come from there. */
  placeOf?: (id: string) => Place | undefined;
}

const MARGIN = 8;
/** A lined-up pip's radius, as a share of the distance to the next. */
const FILL = 0.29;

const standAt = ({ x, y }: { x: number; y: number }, scale: number): string =>
  `translate(${x}px, ${y}px) scale(${scale})`;

/** Two cards come forward. Their pips line up face to face, a line joins each pair, and those left over are ringed. */
export function PairingOff({ pairing: { cards, out }, area, placeOf }: PairingOffProps): ReactNode {
  const { brightPips } = useSettings();
  const counts = cards.map(pipsOn);
  const [fewer, more] = [Math.min(...counts), Math.max(1, ...counts)];
  const faces = Math.max(...cards.map((card) => card.faces.length));
  const lying = faces > 1 || area.width >= area.height;
  const [length, breadth] = lying ? [area.width, area.height] : [area.height, area.width];
  const side = Math.min(breadth * 0.4, (length * 0.3) / faces, 200);
  const pitch = Math.min((length - (faces + 0.15) * side - 4 * MARGIN) / more, side * 0.6);
  const used = (faces + 0.15) * side + more * pitch;
  const spot = (along: number, across: number): { x: number; y: number } => {
    const [x, y] = lying ? [along - used / 2, across] : [across, along - used / 2];
    return { x: area.width / 2 + x, y: area.height / 2 + y };
  };
  const across = (row: number): number => (row - 0.5) * side * 1.16;
  const inLine = (at: number, row: number): { x: number; y: number } =>
    spot((faces + 0.15) * side + (at + 0.5) * pitch, across(row) * 0.75);
  const [corner, opposite] = [spot(-2 * MARGIN, -side * 1.24), spot(used + 2 * MARGIN, side * 1.24)];
  return (
    <svg
      className={classes(styles.pairing, brightPips !== 'off' && tile.dark)}
      style={{ left: area.left, top: area.top }}
      width={area.width}
      height={area.height}
      aria-hidden
    >
      <rect className={styles.mat} {...corner} width={opposite.x - corner.x} height={opposite.y - corner.y} rx={24} />
      {span(0, Math.min(out, fewer) - 1).map((at) => {
        const [from, to] = [inLine(at, 0), inLine(at, 1)];
        return (
          <path
            key={at}
            className={styles.link}
            d={`M${from.x} ${from.y}L${to.x} ${to.y}`}
            strokeWidth={pitch * 0.14}
          />
        );
      })}
      {cards.map((card, row) => {
        const home = spot((faces * side) / 2, across(row));
        const from = placeOf?.(card.id);
        const start = from && standAt({ x: from.x - area.left, y: from.y - area.top }, from.side);
        const pips = card.faces.flatMap(({ pips, thing }, face) =>
          pips.map((pip) => ({ ...pip, x: pip.x + face - (card.faces.length - 1) / 2, thing })),
        );
        return (
          <g
            key={row}
            className={styles.forward}
            style={{ transform: standAt(home, side), '--from': start } as CSSProperties}
          >
            <PipCardShape card={withFaces(card, () => ({ pips: [] }))} />
            {pips.map((pip, at) => {
              const { x, y } = inLine(at, row);
              const lined = standAt({ x: (x - home.x) / side, y: (y - home.y) / side }, (pitch * FILL) / side / pip.r);
              return (
                <g key={at}>
                  {at < out && <circle className={styles.trace} cx={pip.x} cy={pip.y} r={pip.r} />}
                  <g className={styles.flying} style={{ transform: at < out ? lined : standAt(pip, 1) }}>
                    <PipShape pip={pip} thing={pip.thing} ringed={at < out && at >= fewer} />
                  </g>
                </g>
              );
            })}
          </g>
        );
      })}
    </svg>
  );
}
