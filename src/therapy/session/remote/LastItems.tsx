import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { useWords } from '../../../words/useWords';
import { Panel } from '../../workspace/Panel';
import { awaitsItems, collectLastItems, onLinesChange } from './lines';

/** While her screens are open, files what comes from a client's screen that was offline when its session ended. */
export function CollectLastItems(): null {
  // A read that fails is tried again when her screens next open.
  useEffect(() => void collectLastItems().catch(() => undefined), []);
  return null;
}

export function AwaitedItems({ recordId }: { recordId: string }): ReactNode {
  const { t } = useWords();
  const awaits = useSyncExternalStore(onLinesChange, () => awaitsItems(recordId));
  return (
    awaits && (
      <Panel wide title={t('otherScreen.awaited.title')}>
        <p role="status">{t('otherScreen.awaited.text')}</p>
      </Panel>
    )
  );
}
