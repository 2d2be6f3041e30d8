import type { ReactNode } from 'react';
import { openLayout } from '../../game/layout/layout';
import { tileOf, type Tile } from '../../tiles/tile';
import { FLOCK_SIZE } from '../../activities/flock';
import { Chicken, FEATHERS } from '../../ui/art/Chicken';
import { useWords } from '../../words/useWords';
import { BODY, inPages } from '../paper';
import styles from './pages.module.css';
import { PaperPage } from './PaperPage';

const RULER_MM = 50;
/** Cut lines run on past the corners, to lay a straightedge against. */
const OVERRUN = 3;
const HEN_SIDE = 36;
const STARTER_RADIUS = 2;

const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, at) => at);

function Ruler(): ReactNode {
  const { t } = useWords();
  const ticks = upTo(RULER_MM).map((mm) => `M${mm} 6v${mm % 10 === 0 ? -6 : mm % 5 === 0 ? -4 : -2.5}`);
  return (
    <div className={styles.ruler}>
      <svg width={`${RULER_MM}mm`} height="6mm" viewBox={`0 0 ${RULER_MM} 6`} aria-hidden data-ruler>
        <path d={`M0 6H${RULER_MM}${ticks.join('')}`} stroke="#000" strokeWidth={0.2} />
      </svg>
      {t('print.cut.ruler', { mm: RULER_MM })}
    </div>
  );
}

/** A page whose children are drawn in millimeters, at their true size. */
function TrueSizePage({ title, aside, children }: { title: string; aside?: string; children: ReactNode }): ReactNode {
  const { width, height } = BODY;
  return (
    <PaperPage title={title} aside={aside && <span className={styles.nowrap}>{aside}</span>} foot={<Ruler />}>
      <svg
        className={styles.trueSize}
        width={`${width}mm`}
        height={`${height}mm`}
        viewBox={`0 0 ${width} ${height}`}
        aria-hidden
      >
        {children}
      </svg>
    </PaperPage>
  );
}

interface CutGridProps {
  width: number;
  height: number;
  top?: number;
  /** Each piece is drawn around the middle of its cell. */
  cells: readonly ReactNode[];
}

const columnsOf = (width: number): number => Math.floor((BODY.width - 1) / width);

function CutGrid({ width, height, top = OVERRUN, cells }: CutGridProps): ReactNode {
  const columns = columnsOf(width);
  const rows = Math.ceil(cells.length / columns);
  const left = (BODY.width - columns * width) / 2;
  const beyond = Math.min(OVERRUN, left);
  const across = upTo(rows).map((row) => `M${-beyond} ${row * height}H${columns * width + beyond}`);
  const down = upTo(columns).map((column) => `M${column * width} ${-OVERRUN}V${rows * height + OVERRUN}`);
  return (
    <g transform={`translate(${left} ${top})`}>
      <path className={styles.cut} d={[...across, ...down].join('')} />
      {cells.map((cell, at) => (
        <g
          key={at}
          transform={`translate(${((at % columns) + 0.5) * width} ${(Math.floor(at / columns) + 0.5) * height})`}
        >
          {cell}
        </g>
      ))}
    </g>
  );
}

interface TilePagesProps {
  title: string;
  tiles: readonly Tile[];
  /** A tile's length, and the paper left round it, in millimeters. */
  length: number;
  border: number;
  /** Draws a tile in half tiles. */
  draw(tile: Tile): ReactNode;
}

export function TilePages({ title, tiles, length, border, draw }: TilePagesProps): ReactNode {
  const { t, language } = useWords();
  const cell = { width: length + 2 * border, height: length / 2 + 2 * border };
  const perPage = columnsOf(cell.width) * Math.floor((BODY.height - 2 * OVERRUN) / cell.height);
  const size = t('print.cut.size', {
    length: length.toLocaleString(language),
    width: (length / 2).toLocaleString(language),
  });
  return inPages(tiles, perPage).map((onPage, page) => (
    <TrueSizePage key={page} title={title} aside={size}>
      <CutGrid
        {...cell}
        cells={onPage.map((tile) => (
          <g key={tile.id} transform={`scale(${length / 2})`}>
            {draw(tile)}
          </g>
        ))}
      />
    </TrueSizePage>
  ));
}

/** A disc with a cradle for the opening double, and a pointer to each arm. */
function StarterPiece({ side, arms }: { side: number; arms: number }): ReactNode {
  const places = openLayout(tileOf(0, 0), arms).pieces.slice(1);
  return (
    <g transform={`translate(${BODY.width / 2} ${OVERRUN + STARTER_RADIUS * side})`} data-starter={arms}>
      <circle className={styles.cut} r={STARTER_RADIUS * side} />
      <g transform={`scale(${side})`} stroke="#000" strokeWidth={0.025} strokeLinejoin="round">
        {places.map(({ x, y, place }) => (
          <path
            key={place}
            d="M1.32 -.12H1.58V-.28L1.92 0 1.58 .28V.12H1.32z"
            fill="var(--accent)"
            transform={`rotate(${(Math.atan2(y, x) * 180) / Math.PI})`}
          />
        ))}
        <rect x={-1.04} y={-0.54} width={2.08} height={1.08} rx={0.16} fill="none" />
        <path d="M0 -.39V.39" />
      </g>
    </g>
  );
}

/** The starter piece and the nine chickens: on one page, if the tiles are small enough. */
export function PiecePages({ title, length, arms }: { title: string; length: number; arms: number }): ReactNode {
  const starter = <StarterPiece side={length / 2} arms={arms} />;
  const below = STARTER_RADIUS * length + 4 * OVERRUN;
  const hens = (top?: number): ReactNode => (
    <CutGrid
      width={HEN_SIDE}
      height={HEN_SIDE}
      top={top}
      cells={FEATHERS.slice(0, FLOCK_SIZE).map((_, hen) => (
        <Chicken key={hen} hen={hen} x={-15} y={-15} width={30} height={30} data-hen={hen} />
      ))}
    />
  );
  if (below + 2 * HEN_SIDE + OVERRUN <= BODY.height) {
    return (
      <TrueSizePage title={title}>
        {starter}
        {hens(below)}
      </TrueSizePage>
    );
  }
  return (
    <>
      <TrueSizePage title={title}>{starter}</TrueSizePage>
      <TrueSizePage title={title}>{hens()}</TrueSizePage>
    </>
  );
}
