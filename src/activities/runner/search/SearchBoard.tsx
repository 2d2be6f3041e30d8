import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { includesTile, type Tile } from '../../../tiles/tile';
import { Icon } from '../../../ui/art/Icon';
import { classes } from '../../../ui/classes';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import { columnWidth, searchField } from '../../boards/search/layout';
import { lookOfSearch, type Search } from '../../boards/search/state';
import type { BoardProps } from '../../contract';
import { useBoard } from '../boardContext';
import { LaidTile } from '../LaidTile';
import { DoneBar } from './DoneBar';
import { Guide } from './Guide';
import styles from './Search.module.css';

const TICK = (
  <span className={styles.tick}>
    <Icon name="check" />
  </span>
);

interface TileLooks {
  /** Drawn on a found tile, in place of the tick. */
  foundMark?: ReactNode;
  /** The scene draws the tiles as part of itself. One is lifted out only when it is picked, or shown as a miss. */
  embedded?: boolean;
  /** Found tiles lie over the scene's top layer. Otherwise they sink, so that a ring hides no neighbor's pips. */
  foundOnTop?: boolean;
}

interface SearchTileProps extends TileLooks {
  state: Search;
  at: number;
  place: Place;
}

function SearchTile({ state, at, place, foundMark = TICK, embedded, foundOnTop }: SearchTileProps): ReactNode {
  const { t, tileName } = useWords();
  const { dials, tiles, found, stage, misses, reached } = state;
  const tile = tiles[at] as Tile;
  const justPicked = useBoard(({ missed }) => Boolean(embedded) && missed === tile.id);
  const marked = !dials.check && includesTile(found, tile);
  const shown = includesTile(misses.slice(0, reached), tile);
  const missed = includesTile(misses, tile);
  const unseen = embedded && !marked && !missed && !justPicked;
  const aside = stage !== 'search' && !dials.check && !marked && !missed;
  const unnamed = unseen ? t('numberFinding.unnamed', { number: at + 1 }) : undefined;
  const { colored, face } = lookOfSearch(dials);

  return (
    <LaidTile
      tile={tile}
      place={place}
      choice={tile.id}
      label={marked ? t('numberFinding.found', { tile: tileName(tile) }) : unnamed}
      ring={marked || shown}
      layer={shown || (marked && foundOnTop) ? 2 : Number(!marked)}
      className={classes(
        marked && styles.found,
        aside && styles.rest,
        unseen ? styles.unseen : embedded && styles.lifted,
      )}
      colored={colored || (marked && embedded === true)}
      face={face}
    >
      {marked && foundMark}
    </LaidTile>
  );
}

interface SearchBoardProps extends BoardProps<Search>, TileLooks {
  /** With no places, the tiles are not laid yet. */
  places: readonly Place[];
  /** The scene, which is placed as the tiles are. */
  children?: ReactNode;
}

/** A find-all board: its scene, its tiles, Done, and the review. */
export function SearchBoard({ state, limits, places, children, ...looks }: SearchBoardProps): ReactNode {
  const { side } = useSettings();
  const field = searchField(limits);
  return (
    <>
      <div className={styles.field} style={{ left: side === 'left' ? columnWidth(limits) : 0, width: field.width }}>
        {children}
        {places.map((place, at) => (
          <SearchTile key={state.tiles[at]?.id} state={state} at={at} place={place} {...looks} />
        ))}
        {state.misses.length > 0 && <Guide state={state} places={places} limits={limits} />}
      </div>
      <DoneBar state={state} limits={limits} />
    </>
  );
}
