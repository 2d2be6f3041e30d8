import type { ReactNode } from 'react';
import { distinctTiles, includesTile, pipTotal, type Tile } from '../../../tiles/tile';
import { DominoShape } from '../../../ui/tile/Domino';
import type { Place } from '../../boards/arrange';
import { inCells, LYING } from '../../boards/cells';
import { tileIn } from '../../boards/facing';
import { facingPlace } from '../../boards/wayRound';
import { AnswerBox, At, Drawing, SheetTile } from '../../sheets/parts';
import marks from '../../sheets/parts.module.css';
import type { SheetProps, Worksheet } from '../../sheets/worksheet';
import type { GameDials } from './levels';
import { isChosen } from './play';
import { totalOf, winnerOf } from './score';
import { isScoring, laidCount, tilesIn, type GameState, type Move, type PlayState, type ScoreState } from './state';
import { framed, posesOf } from './view';

/** The share of a problem's width that its table takes. The rest is for the hand. */
const TABLE_SHARE = 0.56;

/** Paper cannot change, so a problem is one moment of a board: a turn of a round, or else the start. */
function momentOf(state: PlayState): PlayState {
  const turns = state.moves.flatMap((move, at) => (isChosen(move) && tilesIn(move.hand).length > 1 ? at : []));
  return state.dials.task === 'round' ? { ...state, at: turns[state.tint % turns.length] ?? 0 } : state;
}

/** The tiles to choose among, and those that fit, in the order in which they are laid. */
function choicesOf({ moves, at, dials }: PlayState): { hand: Tile[]; right: Tile[] } {
  const move = moves[at] as Move;
  if (dials.task === 'round') return { hand: tilesIn(move.hand), right: move.kind === 'draw' ? [] : [move.tile] };
  const right = moves.map(({ tile }) => tile);
  const ends = moves.flatMap((one) => one.ends);
  const wrong = distinctTiles(moves.flatMap(({ hand }) => tilesIn(hand))).filter(
    ({ low, high }) => !ends.includes(low) && !ends.includes(high),
  );
  const hand = moves.length === 1 ? tilesIn(move.hand) : [...right, ...wrong.slice(0, dials.choices)];
  return { hand: moves.length === 1 ? hand : hand.sort((a, b) => pipTotal(a) - pipTotal(b)), right };
}

function Playing({ state: dealt, area, answers }: SheetProps<PlayState>): ReactNode {
  const state = momentOf(dealt);
  const { table, dials } = state;
  const laid = laidCount(state);
  const { hand, right } = choicesOf(state);
  const [drawing, look] = [dials.task === 'round', { colored: dials.colored, face: 'pips' } as const];
  const double = table.findIndex(({ as }) => as === 'double');
  const shown = !drawing ? table : table.slice(0, laid > double ? double + 4 : laid);
  const poses = posesOf(drawing && laid <= double ? [...shown, { as: 'line' }] : shown);
  const box = { left: 0, top: 0, width: area.width * TABLE_SHARE - 30, height: area.height };
  const first = Math.max(0, laid > double && double >= 0 ? double - 1 : laid - 2);
  const places = framed(poses.slice(first), poses.slice(first), box, 80);
  const left = area.width * TABLE_SHARE;
  const tray = { left, width: area.width - left, height: area.height, minSide: 0 };
  const held = inCells(hand.length + Number(drawing), LYING, tray).map((place) => ({
    ...place,
    side: Math.min(80, place.side),
  }));
  const ring = (
    <rect className={marks.ring} x={-1.09} y={-0.59} width={2.18} height={1.18} rx={0.24} data-answer="draw" />
  );
  return (
    <Drawing area={area}>
      {places.map((place, index) => {
        const at = first + index;
        const facing = table[at]?.facing;
        if (facing && (at < laid || (answers && !drawing)))
          return <SheetTile key={at} tile={tileIn(facing)} place={facingPlace(place, facing)} {...look} />;
        return (
          <At key={at} place={place}>
            <rect
              className={marks.box}
              x={-0.97}
              y={-0.47}
              width={1.94}
              height={0.94}
              rx={0.14}
              strokeDasharray="0.12 0.1"
              transform={`rotate(${place.angle})`}
            />
          </At>
        );
      })}
      <path d={`M${left - 15} 0V${area.height}`} stroke="#000" strokeWidth={3} />
      {hand.map((tile, at) => (
        <SheetTile
          key={tile.id}
          tile={tile}
          place={held[at] as Place}
          mark={answers ? (includesTile(right, tile) ? 'right' : 'wrong') : undefined}
          {...look}
        />
      ))}
      {drawing && (
        <At place={held.at(-1) as Place}>
          {answers && right.length === 0 && ring}
          <DominoShape flat />
        </At>
      )}
    </Drawing>
  );
}

function Counting({ state, area, answers }: SheetProps<ScoreState>): ReactNode {
  const { hands, dials } = state;
  const length = 2.15 * dials.left + 1.2;
  const side = Math.min(area.height / 1.5, area.width / 2 / (length + 0.8));
  return (
    <Drawing area={area}>
      {hands.map((hand, index) => {
        const at = (x: number): Place => ({
          x: (area.width * (index + 0.5)) / 2 + (x - length / 2) * side,
          y: area.height / 2,
          side,
          angle: 0,
        });
        return (
          <g key={hand.seat}>
            {hand.tiles.map((tile, place) => (
              <SheetTile key={tile.id} tile={tile} place={at(1 + 2.15 * place)} colored={dials.colored} face="pips" />
            ))}
            <AnswerBox place={at(length - 0.5)} answer={answers && totalOf(hand)} />
            {answers && winnerOf(state).seat === hand.seat && (
              <At place={at(0)}>
                <rect
                  className={marks.ring}
                  x={-0.15}
                  y={-0.66}
                  width={length + 0.3}
                  height={1.32}
                  rx={0.28}
                  data-answer={hand.seat}
                />
              </At>
            )}
          </g>
        );
      })}
    </Drawing>
  );
}

function Problem({ state, ...sheet }: SheetProps<GameState>): ReactNode {
  return isScoring(state) ? <Counting state={state} {...sheet} /> : <Playing state={state} {...sheet} />;
}

export default {
  perPage: ({ task }) => (task === 'foot' || task === 'round' ? 3 : 4),
  how: ({ task }) => `firstGame.sheet.${task}`,
  Problem,
} satisfies Worksheet<GameDials, GameState>;
