import { useState, type ReactNode } from 'react';
import { Row } from '../../ui/Page';
import { DoneText, ProblemText } from '../data/Messages';
import { useWriter } from '../wording/useWriter';
import { workspaceAddress } from '../workspace/addresses';
import { ConfirmButton } from '../workspace/ConfirmButton';
import { GoButton } from '../workspace/GoButton';
import { Panel } from '../workspace/Panel';
import styles from './import.module.css';
import { countsText, undoneText } from './importText';
import { latestImport, type Marked } from './marks';
import type { Caseload } from './plan';
import { undoImport, type Undone } from './undoing';
import { holdupOfUndo, type Holdup } from './unheard';

/** The last import, for as long as it can be undone, and what undoing it did. */
export function LatestImport({ caseload, onUndone }: { caseload: Caseload; onUndone(): void }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const [outcome, setOutcome] = useState<Undone | 'failed'>();
  const [holdup, setHoldup] = useState<Holdup>();
  const latest = latestImport([...caseload.clients, ...caseload.goals]);

  if (typeof outcome === 'object') {
    return (
      <div className={styles.latest}>
        <DoneText>{undoneText(writer, outcome)}</DoneText>
      </div>
    );
  }
  if (!latest) return null;

  const isOfIt = ({ imported }: Marked): boolean => imported?.id === latest.id;
  const [clients, goals] = [caseload.clients.filter(isOfIt), caseload.goals.filter(isOfIt)];
  const added = (records: Marked[]): number => records.filter(({ imported }) => !imported?.before).length;
  const touched = new Set([...clients.map(({ id }) => id), ...goals.map(({ clientId }) => clientId)]).size;
  const counts = { new: added(clients), changed: touched - added(clients), unchanged: 0, goals: added(goals) };
  const undo = async (): Promise<void> => {
    setHoldup(undefined);
    const found = await holdupOfUndo(Date.parse(latest.time));
    if (found) return setHoldup(found);
    await undoImport(latest.id).then(
      (undone) => {
        setOutcome(undone);
        onUndone();
      },
      () => setOutcome('failed'),
    );
  };

  return (
    <div className={styles.latest}>
      <Panel
        title={t('importing.undo.title')}
        hint={`${writer.day(latest.time.slice(0, 10), 'full')} · ${countsText(writer, counts)}`}
      >
        <Row>
          {/* Another tab's import must not take this one's place under an open question. */}
          <ConfirmButton
            key={latest.id}
            icon="undo"
            label={t('importing.undo.button')}
            question={t('importing.undo.question')}
            onConfirm={undo}
          />
          {holdup && (
            <GoButton to={workspaceAddress('sync')} icon="again">
              {t('sync.title')}
            </GoButton>
          )}
        </Row>
        {holdup && (
          <ProblemText>
            {holdup === 'hub' ? t('importing.undo.noHub') : t('importing.undo.unheard', { names: writer.list(holdup) })}
          </ProblemText>
        )}
        {outcome === 'failed' && <ProblemText>{t('importing.failed')}</ProblemText>}
      </Panel>
    </div>
  );
}
