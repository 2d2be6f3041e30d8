import { useState, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { classes } from '../../../ui/classes';
import { Felt } from '../../../ui/Felt';
import { Motion } from '../../../ui/theme/Motion';
import { useBoxSize } from '../../../ui/useBoxSize';
import { useWords } from '../../../words/useWords';
import { pieceAt } from '../../layout/piece';
import { useArrival } from './Flight';
import { OpenPlaces } from './OpenPlaces';
import { ghostsOf, isOpen, type TableProps } from './places';
import styles from './TableView.module.css';
import { useLayout } from './useLayout';
import { WholeTable } from './WholeTable';

/** A felt with less room than this, in square pixels, is a phone's. */
const SMALL_FELT = 200_000;

/** The felt and all that lies on it: the whole table, or its open places only. */
export function TableView({ className, ...props }: TableProps & { className?: string | undefined }): ReactNode {
  const { round, from, selected, onPlace } = props;
  const { t } = useWords();
  const settings = useSettings();
  const [measure, size] = useBoxSize();
  const layout = useLayout(round);
  const { pieces } = layout;
  // A barred place is not drawn, but a tile can be tried there, and is then told what is needed.
  const ghosts = ghostsOf(layout, props).filter((ghost) => isOpen(ghost) || selected);
  const arrival = useArrival(round.table.laid.length > 0 ? pieces.filter((piece) => piece.tile) : [], from);

  const [chosen, setChosen] = useState<boolean>();
  const small = size !== undefined && size.width * size.height < SMALL_FELT;
  const usual = small || settings.size !== 'standard' || settings.input.endsWith('switch');
  const hasPlaces = ghosts.some(isOpen);
  const placesOnly = hasPlaces && (chosen ?? usual);

  const view = { pieces, ghosts, arrival, onPlace, onSwitch: hasPlaces ? () => setChosen(!placesOnly) : undefined };
  const newest = pieces.find(({ tile }) => tile?.id === layout.plays.at(-1)?.tile.id && tile) ?? pieceAt(pieces, 0);

  return (
    <Felt ref={measure} className={classes(styles.table, className)} role="group" aria-label={t('table.name')}>
      <Motion>
        {size &&
          (placesOnly ? <OpenPlaces {...view} size={size} /> : <WholeTable {...view} size={size} newest={newest} />)}
      </Motion>
    </Felt>
  );
}
