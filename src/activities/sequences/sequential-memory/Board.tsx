import { useMemo, type ReactNode } from 'react';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import { inCells, LYING } from '../../boards/cells';
import type { BoardProps } from '../../contract';
import { LaidTile } from '../../runner/LaidTile';
import { boxAt } from '../../runner/OpenPlace';
import { ReadyCover } from '../../runner/ReadyCover';
import { Tray } from '../../runner/Tray';
import { useHens } from '../../runner/useHens';
import styles from './Board.module.css';
import { doubleOf } from './deal';
import { splitFor, stagePlace } from './layout';
import type { SpanState } from './rules';
import { Showing } from './Showing';
import { Train } from './Train';

function GivingBack({ state, limits, toy }: BoardProps<SpanState> & { toy: boolean }): ReactNode {
  const { sequence, tray: numbers, given, stage, dials } = state;
  const { work, tray, withEngine } = useMemo(() => {
    const longer = splitFor(sequence.length + 1, dials.tiles, limits);
    const withEngine = toy && longer.fits;
    return { ...(withEngine ? longer : splitFor(sequence.length, dials.tiles, limits)), withEngine };
  }, [sequence.length, dials.tiles, limits, toy]);
  const places = inCells(numbers.length, LYING, tray);
  return (
    <>
      <Tray area={tray} />
      <Train state={state} area={work} toy={withEngine} />
      {numbers.map((number, at) => (
        <LaidTile
          key={number}
          tile={doubleOf(number)}
          place={places[at] as Place}
          choice={doubleOf(number).id}
          // Marking the last pick also sends a scan back to the first tile, which is the shortest way to the next.
          selected={stage === 'ask' && number === given.at(-1)}
          draggable
          colored={dials.colored}
        />
      ))}
    </>
  );
}

export default function SequentialMemoryBoard({ state, limits }: BoardProps<SpanState>): ReactNode {
  const { tileName } = useWords();
  const { stage, sequence, at } = state;
  const toy = useHens();
  if (stage === 'ask' || stage === 'review' || stage === 'over')
    return <GivingBack state={state} limits={limits} toy={toy} />;
  const place = stagePlace(limits);
  return (
    <>
      <Showing state={state} felt={limits} toy={toy} />
      <span className="visually-hidden" aria-live="polite">
        {stage === 'shown' && tileName(doubleOf(sequence[at] as number))}
      </span>
      {stage === 'ready' && (
        <ReadyCover
          box={boxAt({ ...place, y: place.y + 0.45 * place.side, side: 2.2 * place.side }, 1.2)}
          className={styles.ready}
        />
      )}
    </>
  );
}
