import { useMemo, type ReactNode } from 'react';
import { sameTile } from '../../tiles/tile';
import { arrange, type Place } from '../boards/arrange';
import type { BoardProps } from '../contract';
import dealing from '../runner/dealing.module.css';
import { LaidTile } from '../runner/LaidTile';
import { Tray } from '../runner/Tray';
import { Card } from './Card';
import { isCardHidden, roundOf, type CardsState } from './cards';
import { CARD, cardPlaces, layingOf, splitFor } from './layout';

const onCard = (card: Place): Place => ({ ...card, side: card.side * CARD.print });

/** Each card of a heap lies a little askew, so that the heap can be counted. */
const inHeap = (heap: Place, depth: number): Place => ({
  ...heap,
  y: heap.y - depth * heap.side * 0.06,
  angle: depth % 2 === 0 ? -4 : 5,
});

export function CardsBoard({ state, limits }: BoardProps<CardsState>): ReactNode {
  const { dials, seed, rounds, at, phase } = state;
  const { work, tray } = useMemo(() => splitFor(dials, limits), [dials, limits]);
  const places = useMemo(() => arrange(dials.tiles, layingOf(dials), tray, seed + at), [dials, tray, seed, at]);
  const { deck, card, pile } = cardPlaces(work);
  const hidden = isCardHidden(state);
  const faceDown = phase === 'ready' || phase === 'look';
  const round = roundOf(state);

  const matched = rounds
    .slice(0, at)
    .map(({ card: tile }, index) => (
      <LaidTile
        key={`${index} ${tile.id}`}
        tile={tile}
        place={onCard(inHeap(pile, index))}
        colored={dials.colored}
        layer={2 * index + 1}
        spent
      />
    ));
  const offered = places.map((place, index) => {
    const tile = round.tiles[index];
    const taken = phase === 'matched' && sameTile(tile, round.card);
    return (
      <LaidTile
        key={`${at} ${tile?.id}`}
        tile={faceDown ? undefined : tile}
        place={taken ? onCard(card) : place}
        choice={taken || faceDown ? undefined : tile?.id}
        draggable
        spent={taken}
        colored={dials.colored}
        layer={taken ? 22 : 21}
        className={dealing.dealt}
      />
    );
  });

  return (
    <>
      <Tray area={tray} />
      {rounds.map(({ card: tile }, index) => (
        <Card
          key={index}
          dials={dials}
          tile={index > at || (index === at && hidden) ? undefined : tile}
          place={index === at ? card : index < at ? inHeap(pile, index) : inHeap(deck, rounds.length - 1 - index)}
          layer={index < at ? 2 * index : 20 - index}
        />
      ))}
      {[...matched, ...offered]}
    </>
  );
}
