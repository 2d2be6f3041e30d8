import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Icon } from '../../../ui/art/Icon';
import { Half } from '../../../ui/tile/Domino';
import { useWords } from '../../../words/useWords';
import { barHeight, columnWidth } from '../../boards/search/layout';
import { DONE, leftOf, lookOfSearch, showsCount, targetsOf, type Search } from '../../boards/search/state';
import type { BoardProps } from '../../contract';
import { Choice } from '../Choice';
import styles from './Search.module.css';

/** A slot for each tile to find, where the bar is wide enough for them, and the count in words. */
function Remaining({ state, limits }: BoardProps<Search>): ReactNode {
  const { t } = useWords();
  const targets = targetsOf(state);
  const words = t('numberFinding.left', { count: leftOf(state).length });
  const slot = (barHeight(limits) - 14) * 0.78;
  const spare = (limits.width - targets.length * (slot + 6)) / limits.minSide - 3.4;
  return (
    <div className={styles.remaining} role="img" aria-label={words}>
      {spare > 0 &&
        targets.map((_, index) => (
          <span key={index} className={styles.slot} style={{ width: slot }}>
            {index < state.found.length && (
              <Half className={styles.filled} number={state.number} {...lookOfSearch(state.dials)} />
            )}
          </span>
        ))}
      {(spare > 3 || spare <= 0) && (limits.width > 4.5 * limits.minSide ? words : leftOf(state).length)}
    </div>
  );
}

/** Done, and how many are left where the dials allow it: along the bottom, or at the side of a small felt. */
export function DoneBar({ state, limits }: BoardProps<Search>): ReactNode {
  const { t } = useWords();
  const { side } = useSettings();
  const column = columnWidth(limits);
  const counted = showsCount(state.dials);
  return (
    <div
      className={column > 0 ? styles.column : styles.bar}
      data-side={side}
      style={column > 0 ? { width: column } : { height: barHeight(limits) }}
    >
      {counted && <Remaining state={state} limits={column > 0 ? { ...limits, width: column } : limits} />}
      <Choice id={DONE} className={styles.done} look={counted && leftOf(state).length === 0 ? 'accent' : 'button'}>
        <Icon name="check" />
        {t('common.done')}
      </Choice>
    </div>
  );
}
