import { memo, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { useBack } from '../../../ui/back';
import { classes } from '../../../ui/classes';
import { Felt } from '../../../ui/Felt';
import { useBoxSize } from '../../../ui/useBoxSize';
import { useSteadyCallback } from '../../../ui/useSteadyCallback';
import { useWords } from '../../../words/useWords';
import type { Piece } from '../../layout/piece';
import type { Size } from './camera';
import { useArrival } from './Flight';
import { OpenPlaces } from './OpenPlaces';
import { ghostsOf, isOpen, type TableProps } from './places';
import styles from './TableView.module.css';
import { useLayout } from './useLayout';
import { WholeTable, type PictureProps } from './WholeTable';

/** A felt with less room than this, in square pixels, is a phone's. */
const SMALL_FELT = 200_000;

interface TableViewProps extends TableProps, Pick<PictureProps, 'onSpare'> {
  /** Nobody chooses on this screen, so only a small felt is a reason to leave the whole table. */
  readonly watched?: boolean;
}

const OnFelt = memo(function OnFelt({
  size,
  view,
  open,
  selected,
  hinted,
  from,
  watched,
  onPlace,
  onSpare,
}: TableViewProps & { size: Size }): ReactNode {
  const settings = useSettings();
  const layout = useLayout(view, size);
  const { pieces } = layout;
  // A barred place is not drawn, but a tile can be tried there, and is then told what is needed.
  const ghosts = useMemo(
    () => ghostsOf(layout, { view, open, selected, hinted }).filter((ghost) => isOpen(ghost) || selected),
    [layout, view, open, selected, hinted],
  );
  const arrival = useArrival(view.table.laid.length > 0 ? pieces.filter((piece) => piece.tile) : [], from);

  // One person's choice of picture does not hold for the next, who sees or chooses in another way.
  const viewer = `${settings.size} ${settings.input}`;
  const [choices, setChoices] = useState<Partial<Record<string, boolean>>>({});
  const chosen = choices[viewer];
  const setChosen = (choice: boolean | undefined): void => setChoices({ ...choices, [viewer]: choice });
  const small = size.width * size.height < SMALL_FELT;
  const usual = small || (!watched && (settings.size !== 'standard' || settings.input.endsWith('switch')));
  const hasPlaces = ghosts.some(isOpen);
  const placesOnly = hasPlaces && (chosen ?? usual);
  // Someone who has left the open places has asked for all of the table.
  const follows = hasPlaces && !usual;
  const leftPlaces = hasPlaces && usual && !placesOnly;
  const purpose = !leftPlaces ? 'playing' : selected ? 'placing' : 'looking';
  useBack(() => setChosen(undefined), leftPlaces);

  const lastId = layout.plays.at(-1)?.tile.id ?? view.opening.id;
  const newest = pieces.find(({ tile }) => tile?.id === lastId) as Piece;
  const onSwitch = hasPlaces ? () => setChosen(!placesOnly) : undefined;
  const Picture = placesOnly ? OpenPlaces : WholeTable;
  return <Picture {...{ pieces, ghosts, newest, arrival, size, follows, purpose, onPlace, onSwitch, onSpare }} />;
});

/**
 * The felt and all that lies on it: the table, or its open places only. A full table is slow to draw, so the tile under
 * the finger answers first, and the table follows a frame later.
 */
export function TableView({ className, ...props }: TableViewProps & { className?: string | undefined }): ReactNode {
  const { t } = useWords();
  const [measure, size] = useBoxSize();
  const { view, open, selected, hinted, from, watched, onSpare } = props;
  const onPlace = useSteadyCallback(props.onPlace);
  const shown = useDeferredValue(
    useMemo(() => ({ view, open, selected, hinted, from, onPlace }), [view, open, selected, hinted, from, onPlace]),
  );
  // Until the last move has been drawn, the places that are shown may be gone.
  const behind = shown.view.table !== view.table;
  return (
    <Felt
      ref={measure}
      className={classes(styles.table, className)}
      role="group"
      aria-label={t('table.name')}
      aria-disabled={behind || undefined}
    >
      {size && <OnFelt {...shown} size={size} watched={watched} onSpare={onSpare} />}
    </Felt>
  );
}
