import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { includesTile, sameTile } from '../../tiles/tile';
import { Chicken } from '../../ui/art/Chicken';
import { useWords } from '../../words/useWords';
import { arrange, type Place } from '../boards/arrange';
import type { BoardProps } from '../contract';
import { Choice } from '../runner/Choice';
import dealing from '../runner/dealing.module.css';
import { LaidTile } from '../runner/LaidTile';
import { OpenPlace } from '../runner/OpenPlace';
import { useHens } from '../runner/useHens';
import styles from './Board.module.css';
import { bedding, nestBoxes, secretBedding, splitFor } from './layout';
import { NestLabel } from './NestLabel';
import { NestPicture } from './NestPicture';
import { belongs } from './nests';
import { nestId, nestsOf, toSort, type SortingState } from './rules';
import { nestPhrase, tileInTermsOf } from './teaching';

export default function SortingBoard({ state, limits }: BoardProps<SortingState>): ReactNode {
  const { t, text } = useWords();
  const { dials, seed, held, offered, sorted, clues } = state;
  const { work, tray } = useMemo(() => splitFor(dials, limits), [dials, limits]);
  const onTray = useMemo(() => arrange(dials.tiles, dials, tray, seed), [dials, tray, seed]);
  const nests = nestsOf(state);
  const pickingOut = nests.length === 1;
  const finished = sorted.length === toSort(state).length;
  const secret = dials.rule === 'hidden' && !finished;
  const hens = useHens();

  const places = new Map<string, Place | undefined>(
    offered.flatMap((tile, at) => (tile ? [[tile.id, onTray[at]]] : [])),
  );
  // A tile without a bed slips under the last one.
  const tucked = new Set<string>();
  const drawn = nestBoxes(nests.length, work).flatMap((box, index) => {
    const nest = nests[index];
    if (!nest) return [];
    const inside = [...clues, ...sorted].filter((tile) => belongs(tile, nest));
    const count = pickingOut ? toSort(state).length : Math.max(2, inside.length);
    const { label, beds } = secret
      ? secretBedding(box, count, clues.length / nests.length, limits.minSide)
      : bedding(box, count, limits.minSide);
    inside.forEach((tile, at) => places.set(tile.id, beds[at] ?? beds.at(-1)));
    inside.slice(beds.length).forEach((tile) => tucked.add(tile.id));
    const name = secret
      ? t('sorting.secretNest', { number: index + 1 })
      : t('sorting.nest', { what: text(nestPhrase(nest)) });
    const style = { ...box, '--label': `${label}px` } as CSSProperties;
    const picture = (
      <>
        <span className={styles.bowl}>
          <NestPicture width={box.width} height={box.height - label / 2} />
        </span>
        {hens && box.width > label * 4.4 && <Chicken className={styles.hen} />}
        {label > 0 && (
          <span key={state.round} className={styles.label}>
            {secret ? '?' : nest.map((condition) => <NestLabel key={condition.kind} condition={condition} />)}
          </span>
        )}
      </>
    );
    return pickingOut ? (
      <div key={index}>
        <div className={styles.nest} style={style} role="img" aria-label={name}>
          {picture}
        </div>
        {beds.slice(inside.length).map((bed) => (
          <OpenPlace key={`${bed.x} ${bed.y}`} place={bed} />
        ))}
      </div>
    ) : (
      <Choice key={index} id={nestId(index)} className={styles.nest} style={style} label={name} dropZone>
        {picture}
      </Choice>
    );
  });

  return (
    <>
      {drawn}
      {[...clues, ...state.tiles].map((tile) => {
        const place = places.get(tile.id);
        const loose = includesTile(offered, tile);
        return (
          place && (
            <LaidTile
              key={tile.id}
              tile={tile}
              place={place}
              choice={loose ? tile.id : undefined}
              label={nests[0] && text(tileInTermsOf(tile, nests[0][0]))}
              selected={loose && !pickingOut ? sameTile(tile, held) : undefined}
              draggable
              layer={4}
              className={tucked.has(tile.id) ? dealing.aside : dealing.dealt}
              spent={!loose && !secret}
              colored={dials.colored}
              face={dials.numerals ? 'numerals' : undefined}
            />
          )
        );
      })}
    </>
  );
}
