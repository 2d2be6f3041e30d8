import { useState, type ReactNode } from 'react';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';

const MORE_AT_ONCE = 500;

/** The start of a list that may be thousands long, and a button for more of it. */
export function useFirstFew<Item>(items: readonly Item[], few: number): [readonly Item[], ReactNode] {
  const { t } = useWords();
  const [most, setMost] = useState(few);
  const more = items.length > most && (
    <Row>
      <Target onActivate={() => setMost(most + MORE_AT_ONCE)}>
        {t('importing.more', { number: Math.min(MORE_AT_ONCE, items.length - most) })}
      </Target>
    </Row>
  );
  return [items.slice(0, most), more];
}
