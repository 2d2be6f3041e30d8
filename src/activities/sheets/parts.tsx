import { useMemo, type ReactNode } from 'react';
import type { Tile } from '../../tiles/tile';
import { PhraseText } from '../../ui/PhraseText';
import { DominoShape } from '../../ui/tile/Domino';
import type { FaceOptions } from '../../ui/tile/HalfFace';
import type { Phrase } from '../../words/phrase';
import { arrange, type Area, type Arrangement, type Place } from '../boards/arrange';
import { Clutter } from '../runner/Clutter';
import styles from './parts.module.css';

export const IN_ROWS: Arrangement = { arrangement: 'grid', rotation: 'none', flat: true };

/** Leaves room round a drawing for the key's rings. */
const RIM = 12;

export function lookOf({ colored, numerals }: { colored: boolean; numerals: boolean }): FaceOptions {
  return { colored, face: numerals ? 'numerals' : undefined };
}

export function Prompt({ children, ...said }: { phrase: Phrase; children?: ReactNode } & FaceOptions): ReactNode {
  return (
    <p className={styles.prompt}>
      <PhraseText {...said} /> {children && <span className={styles.aside}>{children}</span>}
    </p>
  );
}

export function Drawing({
  area,
  clutter,
  children,
}: {
  area: Area;
  clutter?: boolean;
  children: ReactNode;
}): ReactNode {
  const { width, height } = area;
  return (
    <svg className={styles.drawing} viewBox={`${-RIM} ${-RIM} ${width + 2 * RIM} ${height + 2 * RIM}`} aria-hidden>
      {clutter && <Clutter className={styles.clutter} limits={{ ...area, maxTiles: 0, colors: true }} />}
      {children}
    </svg>
  );
}

/** Draws its children in half tiles, around the place's center. */
export function At({ place: { x, y, side }, children }: { place: Place; children: ReactNode }): ReactNode {
  return <g transform={`translate(${x} ${y}) scale(${side})`}>{children}</g>;
}

interface SheetTileProps extends FaceOptions {
  tile: Tile;
  place: Place;
  /** On the key, a right tile is ringed and a wrong one fades. */
  mark?: 'right' | 'wrong' | undefined;
}

export function SheetTile({ tile, place, mark, ...look }: SheetTileProps): ReactNode {
  return (
    <At place={place}>
      <g opacity={mark === 'wrong' ? 0.4 : undefined} data-answer={mark === 'right' ? tile.id : undefined}>
        {mark === 'right' && (
          <rect
            className={styles.ring}
            x={-1.09}
            y={-0.59}
            width={2.18}
            height={1.18}
            rx={0.24}
            transform={`rotate(${place.angle})`}
          />
        )}
        <DominoShape tile={tile} angle={place.angle} flat {...look} />
      </g>
    </At>
  );
}

interface TilesToCircleProps extends FaceOptions {
  tiles: readonly Tile[];
  how: Arrangement;
  area: Area;
  seed: number;
  /** Only on the key. */
  right: false | ((tile: Tile) => boolean);
}

export function TilesToCircle({ tiles, how, area, seed, right, ...look }: TilesToCircleProps): ReactNode {
  const places = useMemo(() => arrange(tiles.length, how, area, seed), [tiles, how, area, seed]);
  return tiles.map((tile, at) => (
    <SheetTile
      key={tile.id}
      tile={tile}
      place={places[at] as Place}
      mark={right ? (right(tile) ? 'right' : 'wrong') : undefined}
      {...look}
    />
  ));
}

/** A square to write in, as wide as the place's side. */
export function AnswerBox({ place, answer }: { place: Place; answer: string | number | false }): ReactNode {
  return (
    <At place={place}>
      <rect className={styles.box} x={-0.5} y={-0.5} width={1} height={1} rx={0.1} />
      {answer !== false && (
        <text className={styles.written} transform="scale(0.01)" y={26} data-answer={answer}>
          {answer}
        </text>
      )}
    </At>
  );
}

interface WordsToCircleProps {
  words: readonly { readonly id: string; readonly text: string }[];
  right: string | false;
  children: ReactNode;
}

/** A drawing with numerals or names beside it. */
export function WordsToCircle({ words, right, children }: WordsToCircleProps): ReactNode {
  return (
    <div className={styles.beside}>
      {children}
      <div className={styles.words}>
        {words.map(({ id, text }) => (
          <span key={id} data-word={id} data-answer={id === right ? id : undefined}>
            {text}
          </span>
        ))}
      </div>
    </div>
  );
}
