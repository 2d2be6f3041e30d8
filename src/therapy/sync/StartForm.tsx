import { useState, type ReactNode } from 'react';
import type { Turned } from '../../remote/sync/arriving';
import { startSync } from '../../remote/sync/control';
import { followCaseload } from '../../remote/sync/following';
import { newRecoveryCode } from '../../storage/lock/recoveryCode';
import { useQuery } from '../../ui/address';
import { Form } from '../../ui/fields/Form';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { ProblemText } from '../data/Messages';
import { ChangeLockDialog } from '../lock/ChangeLockDialog';
import { LockFirstDialog } from '../lock/LockFirstDialog';
import { useDraft } from '../lock/useDraft';
import { useDeviceName } from '../lock/useFollowSync';
import { useLock } from '../lock/useLock';
import { Aside } from '../workspace/Panel';
import { useSyncing } from '../workspace/useSyncStatus';
import { useTask } from '../workspace/useTask';
import { CodeField } from './CodeField';
import { dropFromAddress, readInvitation } from './links';
import styles from './sync.module.css';

type Problem = Turned | 'notAnInvitation' | 'storage';

interface StartFormProps {
  needsInvitation: boolean;
  needsCode: boolean;
}

/** Turns sync on, or on again, asking only for what the hub wants. With no lock yet, that is made first. */
export function StartForm({ needsInvitation, needsCode }: StartFormProps): ReactNode {
  const { t, language } = useWords();
  const lock = useLock();
  const isMember = useSyncing() !== undefined;
  const deviceName = useDeviceName();
  const linked = useQuery().get('invitation') ?? '';
  const [typed, setTyped] = useDraft<string | undefined>('invitation', undefined);
  const [newCode, setNewCode] = useDraft<string | undefined>('new-code', undefined);
  const [code, setCode] = useState<string>();
  const [problem, setProblem] = useState<Problem>();
  const [stage, setStage] = useState<'locking' | 'working'>();
  const invitation = typed ?? linked;
  const asksCode = needsCode || code !== undefined;

  const start = useTask(async (withCode: boolean) => {
    setStage('working');
    followCaseload(() => deviceName);
    const given = { invitation: readInvitation(invitation), code: withCode && code?.trim() ? code : undefined };
    const turned = await startSync(given).catch(() => 'storage' as const);
    setStage(undefined);
    setProblem(turned);
    if (turned === 'needsCode') setCode(code ?? '');
    if (turned === 'needsInvitation') setTyped(invitation);
    if (!turned) dropFromAddress('sync', 'invitation');
  });

  function send(): void {
    if (invitation.trim() && !readInvitation(invitation)) setProblem('notAnInvitation');
    else if (lock) start(true);
    else if (needsInvitation && !invitation.trim()) setProblem('needsInvitation');
    else setStage('locking');
  }

  return (
    <>
      <Form className={styles.stack} onSend={send}>
        {(needsInvitation || typed !== undefined || linked) && (
          <>
            <TextField
              verbatim
              label={t('sync.start.invitation')}
              value={invitation}
              onChange={(text) => {
                setTyped(text);
                setProblem(undefined);
              }}
            />
            {!linked && <Aside>{t('sync.start.whoInvites')}</Aside>}
          </>
        )}
        {asksCode && (
          <>
            <p>{t('sync.start.whyCode')}</p>
            <CodeField
              value={code ?? ''}
              isUnreadable={problem === 'notACode'}
              onChange={(text) => {
                setCode(text);
                setProblem(undefined);
              }}
            />
          </>
        )}
        {problem && problem !== 'notACode' && (
          <ProblemText>{t(problem === 'noCaseload' ? 'sync.start.otherCode' : `sync.turned.${problem}`)}</ProblemText>
        )}
        <Row>
          <Target look="accent" onActivate={send}>
            {t(stage === 'working' ? 'lock.working' : 'sync.start.go')}
          </Target>
          {/* A hub that does not know this device would not know its new code either. */}
          {asksCode && !(isMember && needsCode) && (
            <Target look="quiet" onActivate={() => setNewCode(newRecoveryCode(language))}>
              {t('lock.make.noSheet')}
            </Target>
          )}
          {lock && !isMember && needsInvitation && !asksCode && (
            <Target look="quiet" onActivate={() => setCode('')}>
              {t('sync.start.before')}
            </Target>
          )}
        </Row>
      </Form>
      {stage === 'locking' && (
        <LockFirstDialog invited onMade={() => start(false)} onCancel={() => setStage(undefined)} />
      )}
      {lock && newCode && (
        <ChangeLockDialog
          lock={lock}
          change="recovery"
          code={newCode}
          onCancel={() => setNewCode(undefined)}
          onDone={() => {
            setNewCode(undefined);
            setCode(undefined);
            start(false);
          }}
        />
      )}
    </>
  );
}
