import { Fragment, type ReactNode } from 'react';
import { indexOfTile, sameTile, type Tile } from '../../tiles/tile';
import { phrase } from '../../words/phrase';
import type { Place } from '../boards/arrange';
import { At, Drawing, Prompt, SheetTile, TilesToCircle } from '../sheets/parts';
import { perPageFor, type SheetProps, type Worksheet } from '../sheets/worksheet';
import { CardPrint } from './CardPrint';
import { roundOf, type CardsState } from './cards';
import type { MatchingDials } from './levels';
import type { PairsState, Piece } from './pairs';
import type { MatchingState } from './rules';

const CARD = { width: 2.4, height: 1.36 };

function FramedCard({ tile, place, dials }: { tile: Tile; place: Place; dials: MatchingDials }): ReactNode {
  return (
    <At place={place}>
      <g data-card={tile.id}>
        <rect x={-CARD.width / 2} y={-CARD.height / 2} {...CARD} fill="#fff" stroke="#000" strokeWidth={0.04} />
        <CardPrint tile={tile} card={dials.card} colored={dials.colored} picture />
      </g>
    </At>
  );
}

function OneCard({ state, area, answers }: SheetProps<CardsState>): ReactNode {
  const { dials, seed } = state;
  const { card, tiles } = roundOf(state);
  const left = area.width * 0.3;
  const side = Math.min((left * 0.88) / CARD.width, area.height / CARD.height);
  return (
    <>
      <Prompt phrase={phrase(`matchingCards.say.find.${dials.card}`)} />
      <Drawing area={area} clutter={dials.clutter}>
        <FramedCard tile={card} dials={dials} place={{ x: left * 0.45, y: area.height / 2, side, angle: 0 }} />
        <TilesToCircle
          tiles={tiles}
          how={dials}
          area={{ ...area, left, width: area.width - left }}
          seed={seed}
          right={answers && ((tile) => sameTile(tile, card))}
          colored={dials.colored}
        />
      </Drawing>
    </>
  );
}

/** The pairs lie face up in two columns, to be joined. */
function Pairs({ state: { dials, pieces }, area, answers }: SheetProps<PairsState>): ReactNode {
  const column = (kind: Piece['kind']): Tile[] => pieces.filter((piece) => piece.kind === kind).map(({ tile }) => tile);
  const [cards, tiles] = [column('card'), column('tile')];
  const pitch = area.height / cards.length;
  const side = Math.min(pitch / 1.45, area.width / 7);
  const [start, end] = [side * 2.9, area.width - side * 2.5];
  const placeAt = (x: number, row: number): Place => ({ x, y: (row + 0.5) * pitch, side, angle: 0 });
  return (
    <>
      <Prompt phrase={phrase('print.sheet.pairs')} />
      <Drawing area={area} clutter={dials.clutter}>
        {cards.map((card, row) => {
          const y = (row + 0.5) * pitch;
          return (
            <Fragment key={card.id}>
              <FramedCard tile={card} dials={dials} place={placeAt(side * 1.4, row)} />
              <SheetTile
                tile={tiles[row] as Tile}
                place={placeAt(area.width - side * 1.2, row)}
                colored={dials.colored}
              />
              <circle cx={start} cy={y} r={7} />
              <circle cx={end} cy={y} r={7} />
              {answers && (
                <line
                  x1={start}
                  y1={y}
                  x2={end}
                  y2={(indexOfTile(tiles, card) + 0.5) * pitch}
                  stroke="#000"
                  strokeWidth={3}
                  data-answer={card.id}
                />
              )}
            </Fragment>
          );
        })}
      </Drawing>
    </>
  );
}

function Problem({ state, ...rest }: SheetProps<MatchingState>): ReactNode {
  return state.mode === 'cards' ? <OneCard state={state} {...rest} /> : <Pairs state={state} {...rest} />;
}

export default {
  perPage: ({ mode, tiles, pairs }) => (mode === 'cards' ? perPageFor(tiles) : pairs <= 4 ? 2 : 1),
  how: ({ mode, glance }) =>
    mode === 'pairs' ? 'print.how.join' : glance > 0 ? 'print.how.coverCard' : 'print.how.circleOne',
  Problem,
} satisfies Worksheet<MatchingDials, MatchingState>;
