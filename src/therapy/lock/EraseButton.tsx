import { useState, type ReactNode } from 'react';
import { eraseFromHub, stopSync } from '../../remote/sync/control';
import type { SyncStatus } from '../../remote/sync/status';
import { eraseRecords } from '../../storage/lock/opening';
import { Icon } from '../../ui/art/Icon';
import { Dialog } from '../../ui/Dialog';
import { Toggle } from '../../ui/fields/Options';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { useSyncStatus } from '../workspace/useSyncStatus';
import { KeyForm } from './OpenLockForm';
import { useLock } from './useLock';

function WhatGoes({ sync, hubToo }: { sync: SyncStatus; hubToo: boolean }): ReactNode {
  const { t } = useWords();
  if (sync.at === 'on' && !hubToo) {
    return (
      <p>
        {t('sync.eraseAll.hubStays')} {sync.waiting > 0 && t('sync.eraseAll.unsent', { count: sync.waiting })}
      </p>
    );
  }
  return (
    <p>
      {t('data.erase.about')} {sync.at === 'on' && sync.devices.length > 1 && t('sync.eraseAll.othersKeep')}
      {(sync.at === 'off' || sync.at === 'removed') && t('sync.eraseAll.earlier')}
    </p>
  );
}

/** Erases every record and the lock, once a word has been typed and, since a PIN can be seen, a real secret. */
export function EraseButton({ onErasing }: { onErasing(): void }): ReactNode {
  const { t } = useWords();
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const [proving, setProving] = useState(false);
  const [chosen, setChosen] = useState<boolean>();
  const lock = useLock();
  const sync = useSyncStatus();
  const word = t('data.erase.word');
  const isSynced = sync.at === 'on';
  // With no other device, a copy that stayed on the hub would be one that she does not expect.
  const hubToo = chosen ?? (isSynced && sync.devices.length === 1);
  const answer = t(isSynced && !hubToo ? 'sync.eraseAll.confirmHere' : 'data.erase.confirm');

  function close(): void {
    setTyped(undefined);
    setProblem(undefined);
    setProving(false);
    setChosen(undefined);
  }

  function fail(why: string): void {
    setProving(false);
    setProblem(why);
  }

  async function erase(): Promise<void> {
    try {
      const turned = isSynced && (await (hubToo ? eraseFromHub() : stopSync({ anyway: true })));
      if (turned) return fail(t('sync.eraseAll.noAnswer'));
      onErasing();
      await eraseRecords();
    } catch {
      return fail(t('data.problem.storage'));
    }
    close();
  }

  function confirm(): void {
    if (typed?.trim().toUpperCase() !== word) return setProblem(t('data.erase.wrongWord', { word }));
    // What she has read must hold, whatever happens to the list of devices meanwhile.
    setChosen(hubToo);
    if (lock) setProving(true);
    else void erase();
  }

  return (
    <>
      <Target onActivate={() => setTyped('')}>
        <Icon name="trash" />
        {t('data.erase.open')}
      </Target>
      {proving && lock && (
        <Dialog title={t('data.erase.question')} onClose={close} unsaved={false}>
          <KeyForm lock={lock} submit={answer} onKey={erase} onCancel={close}>
            <p>{t('lock.change.prove')}</p>
          </KeyForm>
        </Dialog>
      )}
      {typed !== undefined && !proving && (
        <Dialog
          title={t('data.erase.question')}
          onClose={close}
          unsaved={false}
          actions={
            <>
              <Target onActivate={close}>{t('common.cancel')}</Target>
              <Target onActivate={confirm}>{answer}</Target>
            </>
          }
        >
          {isSynced && <Toggle label={t('sync.eraseAll.hubToo')} on={hubToo} onChange={setChosen} />}
          <WhatGoes sync={sync} hubToo={hubToo} />
          <TextField label={t('data.erase.type', { word })} value={typed} problem={problem} onChange={setTyped} />
        </Dialog>
      )}
    </>
  );
}
