import { Fragment, type ReactNode } from 'react';
import { useWords } from '../../../words/useWords';
import type { Area, Place } from '../../boards/arrange';
import { LaidTile } from '../../runner/LaidTile';
import { OpenPlace } from '../../runner/OpenPlace';
import styles from './Board.module.css';
import { Engine, RAIL, Wagon } from './Cars';
import { doubleOf } from './deal';
import { trainPlaces } from './layout';
import type { SpanState } from './rules';

const placed = ({ x, y, side }: Place): string => `translate(${x} ${y}) scale(${side})`;

/** A wagon for each tile, in the order shown. Backwards, the last wagon is loaded first. */
export function Train({ state, area, toy }: { state: SpanState; area: Area; toy: boolean }): ReactNode {
  const { t, tileName } = useWords();
  const { sequence, given, stage, dials } = state;
  const cars = trainPlaces(sequence.length + Number(toy), area);
  const wagons = sequence.map((number, at) => {
    const pick = dials.order === 'backward' ? sequence.length - 1 - at : at;
    const place = cars[at + Number(toy)] as Place;
    // Once it is judged, the train carries what was really shown.
    const load = stage === 'ask' ? given[pick] : number;
    return { place, load, next: pick === given.length, right: stage === 'ask' ? undefined : given[pick] === number };
  });

  return (
    <>
      <svg className={styles.scene} aria-hidden>
        {toy &&
          cars.map((place, at) => (
            <path key={at} transform={placed(place)} d={`M-1.21 ${RAIL + 0.03}H1.21`} className={styles.rail} />
          ))}
        {wagons.map(({ place }, at) => (
          <g key={at} transform={placed(place)}>
            <Wagon at={at} wheeled={toy} />
          </g>
        ))}
        {toy && (
          <g transform={placed(cars[0] as Place)}>
            <Engine steaming={wagons.every(({ right }) => right)} />
          </g>
        )}
      </svg>
      {wagons.map(({ place, load, next, right }, at) => (
        <Fragment key={`${at} ${load}`}>
          {load === undefined ? (
            <OpenPlace place={place} next={next} label={t('sequences.gap', { at: at + 1 })} />
          ) : (
            <LaidTile
              tile={doubleOf(load)}
              place={place}
              label={t('sequentialMemory.loaded', { at: at + 1, tile: tileName(doubleOf(load)) })}
              colored={dials.colored}
              ring={right === false}
              className={styles.loaded}
              spent
            />
          )}
        </Fragment>
      ))}
      <svg className={styles.scene} aria-hidden>
        {wagons.map(({ place, next, right }, at) => (
          <g key={at} transform={placed(place)}>
            {next && sequence.length > 1 && (
              <path
                d="M-.4 0H.4M.15-.22.4 0 .15.22"
                transform={dials.order === 'backward' ? 'scale(-1 1)' : undefined}
                className={styles.arrow}
              />
            )}
            {right && (
              <g className={styles.tick} style={{ animationDelay: `${at * 70}ms` }}>
                <circle cy={0.66} r={0.24} />
                <path d="M-.11.67-.03.75.12.58" />
              </g>
            )}
          </g>
        ))}
      </svg>
    </>
  );
}
