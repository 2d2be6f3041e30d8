import { useRef, useState, type ReactNode } from 'react';
import type { Preview } from '../../../storage/backup/restoring';
import type { Merged } from '../../../storage/door';
import type { Card } from '../../../storage/lock/identity';
import { rescueOf } from '../../../storage/lock/rescue';
import { Refusal, type Problem } from '../../../storage/refusal';
import { Dialog } from '../../../ui/Dialog';
import { Row } from '../../../ui/Page';
import { useWords } from '../../../words/useWords';
import { LockFirstDialog } from '../../lock/LockFirstDialog';
import { useWhenIdle } from '../../lock/screenLock';
import { SecretForm } from '../../lock/SecretForm';
import { useLock } from '../../lock/useLock';
import { Panel } from '../../workspace/Panel';
import { FileButton } from '../../../ui/FileButton';
import { DamagedHere, DoneText, ProblemText, ProgressDialog } from '../Messages';
import { FilePassphraseDialog } from './FilePassphraseDialog';
import { PreviewDialog } from './PreviewDialog';
import { useBackupWorker } from './useBackupWorker';

type Stage =
  | { at: 'start' | 'checking' | 'restoring' | 'cancelled' }
  | { at: 'preview'; preview: Preview }
  | { at: 'locking'; preview: Preview; bringBack: string[] }
  | { at: 'refused'; problem: Problem | 'storage' | 'damagedHere' }
  | { at: 'restored'; merged: Merged };

export function RestorePanel(): ReactNode {
  const { t } = useWords();
  const worker = useBackupWorker();
  const [stage, setStage] = useState<Stage>({ at: 'start' });
  /** The file whose secret is being asked for. Its dialog stays through a wrong try, and so does what was typed. */
  const [asked, setAsked] = useState<{ file: File; for: 'needsLock' | 'needsPassphrase' }>();
  const wasSecret = useRef(false);
  const [rescue, setRescue] = useState<Card>();
  const lock = useLock();

  function endAt(last: Stage): void {
    worker.stop();
    setStage(last);
  }
  function cancel(): void {
    setAsked(undefined);
    endAt({ at: 'cancelled' });
  }
  // A new device has no lock yet to hide a file that was opened and then left.
  useWhenIdle(() => {
    if (asked || (wasSecret.current && (stage.at === 'preview' || stage.at === 'locking'))) cancel();
  });

  async function open(file: File, secret?: string): Promise<void> {
    wasSecret.current = secret !== undefined;
    setStage({ at: 'checking' });
    const outcome = await worker.run((jobs, onProgress) => jobs.open(file, secret, onProgress));
    if ('value' in outcome) {
      setAsked(undefined);
      setRescue(secret && outcome.value.lock?.by === 'recovery' ? rescueOf(secret) : undefined);
      return setStage({ at: 'preview', preview: outcome.value });
    }
    const { problem } = outcome;
    endAt({ at: 'start' });
    if (problem === 'wrongPassphrase') throw new Refusal(problem);
    if (problem === 'needsLock' || problem === 'needsPassphrase') return setAsked({ file, for: problem });
    setAsked(undefined);
    setStage({ at: 'refused', problem });
  }

  async function restore(bringBack: string[]): Promise<void> {
    setStage({ at: 'restoring' });
    const outcome = await worker.run((jobs, onProgress) => jobs.restore(bringBack, onProgress));
    endAt('value' in outcome ? { at: 'restored', merged: outcome.value } : { at: 'refused', ...outcome });
  }

  function confirm(preview: Preview, bringBack: string[]): void {
    if (preview.isReal && !lock) setStage({ at: 'locking', preview, bringBack });
    else void restore(bringBack);
  }

  const share = worker.share ?? 0;
  return (
    <Panel title={t('data.restore.title')}>
      <p>{t('data.restore.about')}</p>
      <Row>
        <FileButton label={t('data.restore.choose')} onChosen={(file) => void open(file)} />
      </Row>
      {stage.at === 'refused' && stage.problem !== 'damagedHere' && (
        <ProblemText>
          {t(`data.problem.${stage.problem}`)} {t('data.unchanged')}
        </ProblemText>
      )}
      {stage.at === 'refused' && stage.problem === 'damagedHere' && (
        <DamagedHere onMended={() => setStage({ at: 'start' })} />
      )}
      {stage.at === 'restored' && <DoneText>{t('data.restore.done', { ...stage.merged })}</DoneText>}
      {stage.at === 'cancelled' && <DoneText>{t('data.restore.cancelled')}</DoneText>}
      {asked?.for === 'needsPassphrase' && (
        <FilePassphraseDialog onEntered={(typed) => open(asked.file, typed)} onCancel={cancel} />
      )}
      {asked?.for === 'needsLock' && (
        <Dialog title={t('data.problem.needsLock')} onClose={cancel} unsaved={false}>
          <SecretForm onTyped={(typed) => open(asked.file, typed)} onCancel={cancel}>
            <p>{t('data.restore.locked')}</p>
          </SecretForm>
        </Dialog>
      )}
      {stage.at === 'locking' && (
        <LockFirstDialog
          from={stage.preview.lock && { ...stage.preview.lock, rescue }}
          onMade={() => void restore(stage.bringBack)}
          onCancel={cancel}
        />
      )}
      {stage.at === 'checking' && <ProgressDialog title={t('data.restore.checking')} share={share} onCancel={cancel} />}
      {stage.at === 'restoring' && <ProgressDialog title={t('data.restore.working')} share={share} />}
      {stage.at === 'preview' && (
        <PreviewDialog preview={stage.preview} onRestore={(ids) => confirm(stage.preview, ids)} onCancel={cancel} />
      )}
    </Panel>
  );
}
