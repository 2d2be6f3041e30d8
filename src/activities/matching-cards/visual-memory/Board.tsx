import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { Half } from '../../../ui/tile/Domino';
import { useWords } from '../../../words/useWords';
import type { Area, Place } from '../../boards/arrange';
import { inCells, LYING } from '../../boards/cells';
import { tileIn } from '../../boards/facing';
import { facingPlace } from '../../boards/wayRound';
import type { BoardProps } from '../../contract';
import { Choice } from '../../runner/Choice';
import { LaidTile } from '../../runner/LaidTile';
import { boxAt, OpenPlace } from '../../runner/OpenPlace';
import { ReadyCover } from '../../runner/ReadyCover';
import { Tray } from '../../runner/Tray';
import { useHens } from '../../runner/useHens';
import styles from './Board.module.css';
import { Coop, type Door } from './Coop';
import { wantedIn } from './deal';
import { pairPlaces, splitFor, wallFor, wallPlace } from './layout';
import { PAIR_IDS, pairInHand, type MemoryState } from './rules';

/** A tile is in the page only while it can be seen. */
function doorsOf({ tiles, door, stage, missed }: MemoryState): Door[] {
  return tiles.map((tile, at) => {
    const seen = stage === 'look' || stage === 'found' || (missed && (at === door || stage === 'busy'));
    const mark = at !== door ? undefined : stage === 'ask' ? 'asked' : stage === 'found' ? 'found' : undefined;
    return { tile: seen ? tile : undefined, open: seen || stage === 'opening', mark };
  });
}

function Pair({ state, tray }: { state: MemoryState; tray: Area }): ReactNode {
  const { halfName } = useWords();
  const places = pairPlaces(tray);
  return pairInHand(state).map((number, at) => (
    <Choice
      key={`${state.compared} ${at}`}
      id={PAIR_IDS[at] as string}
      className={styles.half}
      style={boxAt(places[at] as Place, 1)}
      label={halfName(number)}
    >
      <Half number={number} />
    </Choice>
  ));
}

function Choices({ state, tray }: { state: MemoryState; tray: Area }): ReactNode {
  const { choices, stage, dials } = state;
  const places = inCells(choices.length, LYING, tray);
  return choices.map((choice, at) => {
    const [tile, place] = [tileIn(choice), places[at] as Place];
    if (stage === 'wait') return <OpenPlace key={at} place={place} />;
    return (
      <LaidTile
        key={tile.id}
        tile={tile}
        place={facingPlace(place, choice)}
        choice={tile.id}
        ring={stage === 'found' && tile.id === tileIn(wantedIn(state)).id}
        colored={dials.colored}
      />
    );
  });
}

export default function VisualMemoryBoard({ state, limits }: BoardProps<MemoryState>): ReactNode {
  const { t, tileName } = useWords();
  const hens = useHens();
  const { dials, stage, grains } = state;
  const { trimmed, work, tray } = useMemo(() => {
    const withTrim = splitFor(dials, limits, true);
    const trimmed = hens && withTrim.fits;
    return { ...(trimmed ? withTrim : splitFor(dials, limits, false)), trimmed };
  }, [dials, limits, hens]);
  const looking = stage === 'ready' || stage === 'opening' || stage === 'look';
  const wall = wallFor(dials, limits);
  const { x, y, side } = wallPlace(wall, trimmed, looking ? limits : work);
  const box = { position: 'absolute', left: x, top: y, width: wall.width * side, height: wall.height * side } as const;
  const doors = doorsOf(state);
  const told = doors.map(({ tile, mark }, at) =>
    t(`visualMemory.door.${tile ? 'open' : mark ? 'asked' : 'shut'}`, {
      at: at + 1,
      tile: tile && tileName(tileIn(tile)),
    }),
  );

  return (
    <>
      {!looking && <Tray area={tray} />}
      <svg className={styles.coop} style={box} viewBox={`0 0 ${wall.width} ${wall.height}`} aria-hidden>
        <Coop
          wall={wall}
          doors={doors}
          trimmed={trimmed}
          crossing={looking ? 'before' : stage === 'busy' || stage === 'wait' ? 'during' : 'after'}
          seconds={dials.wait}
          grains={grains}
          colored={dials.colored}
        />
      </svg>
      <span className="visually-hidden" aria-live="polite">
        {told.join(' ')}
      </span>
      {stage === 'ready' && (
        <ReadyCover box={{ ...box, '--side': `${Math.min(box.width, box.height)}px` } as CSSProperties} />
      )}
      {stage === 'busy' ? <Pair state={state} tray={tray} /> : !looking && <Choices state={state} tray={tray} />}
    </>
  );
}
