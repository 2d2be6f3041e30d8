import { useMemo, type ReactNode } from 'react';
import { includesTile, sameTile } from '../../tiles/tile';
import { Domino } from '../../ui/tile/Domino';
import { useWords } from '../../words/useWords';
import type { Place } from '../boards/arrange';
import { inCells } from '../boards/cells';
import { tileIn, type Facing } from '../boards/facing';
import { facingPlace } from '../boards/wayRound';
import type { BoardProps } from '../contract';
import { Choice } from '../runner/Choice';
import dealing from '../runner/dealing.module.css';
import { TurnOrKeep } from '../runner/Decision';
import { LaidTile } from '../runner/LaidTile';
import { boxAt, OpenPlace, targetBoxAt } from '../runner/OpenPlace';
import { Tray } from '../runner/Tray';
import styles from './Board.module.css';
import { Guide } from './Guide';
import { hasGuide, linePlaces, splitFor } from './layout';
import { gapId, leftOnTray, openGaps, type SequenceState } from './rules';

export default function SequencesBoard({ state, limits }: BoardProps<SequenceState>): ReactNode {
  const { t, halfName } = useWords();
  const { dials, line, trying, held, studying } = state;
  const { work, tray, cell, trayCell } = useMemo(() => splitFor(dials, limits), [dials, limits]);
  const places = linePlaces(dials, cell, work);
  const trayPlaces = inCells(state.tray.length, trayCell, tray);
  const look = { colored: dials.colored, face: dials.numerals ? 'numerals' : undefined } as const;
  const open = studying ? [] : openGaps(state);
  const named = (at: number, [first, second]: Facing): string =>
    t('sequences.inLine', { at: at + 1, first: halfName(first), second: halfName(second) });

  const inLine = line.flatMap((wanted, at) => {
    const facing = open.includes(at) ? at === open[0] && trying : wanted;
    if (!facing) return [];
    const place = facingPlace(places.line[at] as Place, facing);
    if (studying === 'ready') return <LaidTile key={at} place={places.line[at] as Place} />;
    // A line to remember has keys of its own, or its tiles would be seen to travel to the tray.
    const key = `${tileIn(facing).id} ${studying}`;
    return <LaidTile key={key} tile={tileIn(facing)} place={place} label={named(at, facing)} layer={4} {...look} />;
  });
  const left = studying ? [] : leftOnTray(state);
  const onTray = state.tray.flatMap((facing, at) => {
    const tile = tileIn(facing);
    if (!includesTile(left.map(tileIn), tile) || (trying && sameTile(tile, tileIn(trying)))) return [];
    return (
      <LaidTile
        key={`${tile.id} ${studying}`}
        tile={tile}
        place={facingPlace(trayPlaces[at] as Place, facing)}
        choice={tile.id}
        selected={held && sameTile(tile, tileIn(held.tile))}
        draggable
        judgedOnDrop={open.length > 1}
        className={trying ? dealing.aside : dealing.dealt}
        {...look}
      />
    );
  });

  return (
    <>
      <Tray area={tray} />
      {dials.task === 'copy' &&
        line.map((facing, at) => {
          const place = facingPlace(places.above[at] as Place, facing);
          const label = t('sequences.model', { tile: named(at, facing) });
          return (
            <div
              key={at}
              className={styles.model}
              data-now={at === open[0] && !held}
              style={boxAt(place)}
              role="img"
              aria-label={label}
            >
              <Domino tile={tileIn(facing)} turnedBy={place.angle} flat picture {...look} />
            </div>
          );
        })}
      {hasGuide(dials) && <Guide state={state} places={places.above} />}
      {open.map((at, order) => (
        <OpenPlace
          key={at}
          place={places.line[at] as Place}
          next={order === 0 || held !== undefined}
          label={held ? undefined : t('sequences.gap', { at: at + 1 })}
        />
      ))}
      {held &&
        [...open]
          .sort((a, b) => a - b)
          .map((at) => (
            <Choice
              key={at}
              id={gapId(at)}
              style={targetBoxAt(places.line[at] as Place, limits.minSide)}
              dropZone
              label={t('sequences.gap', { at: at + 1 })}
            />
          ))}
      {[...inLine, ...onTray]}
      {trying && <TurnOrKeep area={tray} />}
    </>
  );
}
