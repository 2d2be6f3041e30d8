import { useMemo, type ReactNode } from 'react';
import { sameTile } from '../../tiles/tile';
import { Chicken } from '../../ui/art/Chicken';
import { Half } from '../../ui/tile/Domino';
import { useWords } from '../../words/useWords';
import type { Area, Place } from '../boards/arrange';
import { inCells, roomiestCell } from '../boards/cells';
import { reversed, tileIn } from '../boards/facing';
import { snake } from '../boards/snake';
import { facingPlace } from '../boards/wayRound';
import type { BoardProps } from '../contract';
import dealing from '../runner/dealing.module.css';
import { Decision, TurnOrKeep } from '../runner/Decision';
import { LaidTile } from '../runner/LaidTile';
import { boxAt, OpenPlace } from '../runner/OpenPlace';
import { TouchTarget } from '../runner/TouchTarget';
import { Tray } from '../runner/Tray';
import { useHens } from '../runner/useHens';
import styles from './Board.module.css';
import { placesOf, splitFor } from './layout';
import { extend, facingOf, numberAt, type End } from './line';
import { inHand, legalMoves, liesReversed, type LineState } from './state';

/** The hen waits where the line will end, and comes down to the tray when it gets there. */
function onFarHalf({ x, y, side, angle }: Place): Place {
  const turn = (angle * Math.PI) / 180;
  return { x: x + (Math.cos(turn) * side) / 2, y: y + (Math.sin(turn) * side) / 2, side: side * 0.9, angle: 0 };
}

function onEmptyTray({ top = 0, width, height }: Area): Place {
  return { x: width / 2, y: top + height / 2, side: height * 0.8, angle: 0 };
}

export default function LongLineBoard({ state, limits }: BoardProps<LineState>): ReactNode {
  const { t, halfName } = useWords();
  const hens = useHens();
  const { dials, line, hand, held } = state;
  const count = placesOf(state);
  const { work, tray } = useMemo(() => splitFor(dials, count, limits), [dials, count, limits]);
  const places = snake(count, work);
  const trayPlaces = inCells(dials.tiles, roomiestCell(dials.tiles, tray), tray);
  const face = { colored: dials.colored, face: dials.numerals ? 'numerals' : undefined } as const;

  const first = dials.ends - 1;
  const ends: End[] = dials.ends === 2 ? ['head', 'tail'] : ['tail'];
  const placeAt = (end: End): Place | undefined => places[end === 'head' ? 0 : first + line.length];
  const over = dials.free ? legalMoves(state).length === 0 : inHand(state).length === 0;
  const ahead = dials.free ? [] : places.slice(first + line.length + 1);
  const tried = held?.end && facingOf(line, { tile: held.tile, end: held.end });
  const shown = tried && held.end ? extend(line, held.end, held.backwards ? reversed(tried) : tried) : line;
  const from = held?.end === 'head' ? first - 1 : first;

  // Both halves of a tile that is being turned must be seen.
  const henInTheWay = tried && from + shown.length >= places.length;

  const inLine = shown.map((facing, at) => {
    const tile = tileIn(facing);
    const label = t('longLine.inLine', { first: halfName(facing[0]), second: halfName(facing[1]) });
    const place = facingPlace(places[from + at] as Place, facing);
    return (
      <LaidTile
        key={tile.id}
        tile={tile}
        place={place}
        label={label}
        ring={sameTile(tile, held?.tile)}
        layer={2}
        {...face}
      />
    );
  });
  const onTray = hand.flatMap((tile, at) => {
    if (!tile || (sameTile(tile, held?.tile) && held?.end)) return [];
    const place = trayPlaces[at] as Place;
    return (
      <LaidTile
        key={tile.id}
        tile={tile}
        place={liesReversed(state, tile) ? { ...place, angle: place.angle + 180 } : place}
        choice={tile.id}
        draggable
        className={held || over ? dealing.aside : dealing.dealt}
        {...face}
      />
    );
  });
  const endOptions = ends.map((end) => ({
    id: end,
    picture: <Half number={numberAt(line, end)} {...face} />,
    name: t('longLine.onEnd', { number: halfName(numberAt(line, end)) }),
  }));

  return (
    <>
      <Tray area={tray} />
      {ahead.map((place) => (
        <div key={`${place.x} ${place.y}`} className={styles.track} style={boxAt(place)} />
      ))}
      {ends.map((end) => {
        const place = placeAt(end);
        const number = numberAt(line, end);
        if (over || !place) return null;
        return (
          <OpenPlace key={end} place={place} next label={t('longLine.openEnd', { number: halfName(number) })}>
            <span
              className={styles.needed}
              data-end={end}
              style={{ rotate: dials.numerals ? `${-place.angle}deg` : undefined }}
            >
              {!held?.end && <Half number={number} {...face} />}
            </span>
          </OpenPlace>
        );
      })}
      {[...inLine, ...onTray]}
      {held &&
        !held.end &&
        endOptions.map(({ id, name }) => (
          <TouchTarget key={id} id={id} name={name} place={placeAt(id)} minSide={limits.minSide} />
        ))}
      {hens && (over || !(dials.free || henInTheWay)) && (
        <div className={styles.hen} style={boxAt(over ? onEmptyTray(tray) : onFarHalf(places.at(-1) as Place), 1)}>
          <Chicken hen={state.seed} />
        </div>
      )}
      {held && (held.end ? <TurnOrKeep area={tray} /> : <Decision area={tray} options={endOptions} />)}
    </>
  );
}
