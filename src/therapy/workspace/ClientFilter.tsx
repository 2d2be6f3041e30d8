import { useSyncExternalStore, type ReactNode } from 'react';
import { newListeners } from '../../storage/listeners';
import type { Client } from '../../storage/records/client';
import { Select } from '../../ui/fields/Options';
import { useWords } from '../../words/useWords';
import styles from './ClientFilter.module.css';
import { filtersFor, passes, type Filter } from './filters';

// A school or a tag describes clients, so the choice is kept in memory alone.
let current: Filter | undefined;
const listeners = newListeners();

function choose(filter: Filter | undefined): void {
  current = filter;
  listeners.tell();
}

export interface ClientFilter {
  shown: Client[];
  /** The school or tag that is chosen, if one is. */
  chosen?: string;
  /** Null while there is nothing to choose. */
  field: ReactNode;
  clear(): void;
}

/** The clients of the school or tag that is chosen, and the field that chooses it. Every screen shares the choice. */
export function useClientFilter(all: readonly Client[]): ClientFilter {
  const { t, language } = useWords();
  const asked = useSyncExternalStore(listeners.add, () => current);
  const filters = filtersFor(all, language, asked);
  const filter = filters.find(({ kind, key }) => kind === asked?.kind && key === asked.key);
  const hasKind = (kind: Filter['kind']): boolean => filters.some((one) => one.kind === kind);
  const kinds = hasKind('school') ? (hasKind('tag') ? 'both' : 'school') : 'tag';
  const labelOf = ({ kind, name }: Filter): string =>
    kind === 'tag' && kinds === 'both' ? t('today.filter.tagged', { name }) : name;

  return {
    shown: all.filter((client) => !filter || passes(client, filter)),
    chosen: filter?.name,
    clear: () => choose(undefined),
    field:
      filters.length === 0 ? null : (
        <div className={filter && styles.on} data-screen-only>
          <Select<Filter | undefined>
            label={t(`today.filter.${kinds}`)}
            value={filter}
            options={[
              { value: undefined, label: t('today.filter.all') },
              ...filters.map((value) => ({ value, label: labelOf(value) })),
            ]}
            onChange={choose}
          />
        </div>
      ),
  };
}
