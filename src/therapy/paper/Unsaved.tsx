import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { Target } from '../../ui/input/Target';
import { useAskBeforeUnload } from '../../ui/useAskBeforeUnload';
import { useWriter } from '../wording/useWriter';
import { paperAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import { isOnScreen, setDraft, useDrafts } from './drafts';
import styles from './paper.module.css';

/** Names what could not be saved in rows that are no longer on the screen. */
export function Unsaved({ clients }: { clients: readonly Client[] }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const drafts = [...useDrafts()].flatMap(([key, draft]) => {
    const client = clients.find(({ id }) => id === draft.clientId);
    return client ? { key, draft, client } : [];
  });
  useAskBeforeUnload(() => drafts.length > 0);
  return drafts
    .filter(({ key, draft }) => draft.state === 'refused' && !isOnScreen(key))
    .map(({ key, draft: { clientId, day, texts }, client }) => (
      <div key={key} className={styles.unsaved}>
        <p role="alert">
          {t('paper.unsaved', { name: client.name, day: writer.day(day), typed: texts.join(' ').trim() })}
        </p>
        <GoButton to={paperAddress({ clientId, day })}>{t('paper.correct')}</GoButton>
        <Target onActivate={() => setDraft(key, undefined)}>{t('paper.discard')}</Target>
      </div>
    ));
}
