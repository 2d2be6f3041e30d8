import { useEffect, useState, type ReactNode } from 'react';
import { removeDevice, renameDevice } from '../../remote/sync/control';
import type { SyncedDevice } from '../../remote/sync/status';
import { LONGEST_NAME } from '../../storage/records/fields';
import { orWarn } from '../../storage/saving';
import { Dialog, Question } from '../../ui/Dialog';
import { Form } from '../../ui/fields/Form';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { Aside } from '../workspace/Panel';
import { useTask } from '../workspace/useTask';
import { earlierSelves, timeAgo } from './devices';
import styles from './sync.module.css';

const TICK_MS = 20_000;

function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}

function RenameDialog({ device, onClose }: { device: SyncedDevice; onClose(): void }): ReactNode {
  const { t } = useWords();
  const [name, setName] = useState(device.name);
  const [isEmpty, setEmpty] = useState(false);
  const save = useTask(async () =>
    name.trim() ? orWarn(renameDevice(device.id, name.trim()).then(onClose)) : setEmpty(true),
  );
  return (
    <Dialog
      title={t('sync.device.renameTitle')}
      onClose={onClose}
      actions={
        <>
          <Target onActivate={onClose}>{t('common.cancel')}</Target>
          <Target look="accent" onActivate={save}>
            {t('common.save')}
          </Target>
        </>
      }
    >
      <Form onSend={save}>
        <TextField
          label={t('sync.device.name')}
          value={name}
          maxLength={LONGEST_NAME}
          problem={isEmpty && !name.trim() ? t('sync.device.needsName') : undefined}
          onChange={setName}
        />
      </Form>
    </Dialog>
  );
}

function Device({ device, isEarlierSelf }: { device: SyncedDevice; isEarlierSelf: boolean }): ReactNode {
  const { t, language } = useWords();
  const now = useNow();
  const [asking, setAsking] = useState<'rename' | 'remove'>();
  const close = (): void => setAsking(undefined);
  const remove = useTask(() => orWarn(removeDevice(device.id).then(close)));
  const { name, isThis, addedAt, syncedAt } = device;
  const ago = (time: number): string => timeAgo(now - time, language) ?? t('sync.device.justNow');
  return (
    <li className={styles.device}>
      <div>
        <p className={styles.name}>
          <bdi>{name}</bdi> {isThis && <span className={styles.badge}>{t('sync.device.this')}</span>}
        </p>
        <Aside>
          {syncedAt !== undefined && `${t('sync.device.synced', { when: ago(syncedAt) })} `}
          {t('sync.device.added', { when: ago(addedAt) })}
        </Aside>
      </div>
      <Row>
        {!isEarlierSelf && (
          <Target label={t('sync.device.renameName', { name })} onActivate={() => setAsking('rename')}>
            {t('sync.device.rename')}
          </Target>
        )}
        {!isThis && (
          <Target label={t('sync.device.removeName', { name })} onActivate={() => setAsking('remove')}>
            {t('sync.device.remove')}
          </Target>
        )}
      </Row>
      {isEarlierSelf && <p className={styles.note}>{t('sync.device.earlierSelf')}</p>}
      {asking === 'rename' && <RenameDialog device={device} onClose={close} />}
      {asking === 'remove' && (
        <Question
          title={t('sync.device.removeQuestion', { name })}
          answer={t('sync.device.remove')}
          onAnswer={remove}
          onKeep={close}
        >
          <p>{t('sync.device.removeDoes')}</p>
          <p>{t('sync.device.removeDoesNot')}</p>
        </Question>
      )}
    </li>
  );
}

interface DeviceListProps {
  devices: SyncedDevice[];
  /** Leaves out all but what seem to be this browser's own old entries. */
  onlyEarlier?: boolean;
  /** This device has then not synced, and a namesake may be the very one that can mend it. */
  inTrouble?: boolean;
}

export function DeviceList({ devices, onlyEarlier, inTrouble }: DeviceListProps): ReactNode {
  const earlier = inTrouble ? [] : earlierSelves(devices);
  const shown = onlyEarlier ? earlier : [...devices].sort((a, b) => Number(b.isThis) - Number(a.isThis));
  if (shown.length === 0) return null;
  return (
    <ul className={styles.devices}>
      {shown.map((device) => (
        <Device
          key={device.id}
          device={inTrouble && device.isThis ? { ...device, syncedAt: undefined } : device}
          isEarlierSelf={earlier.includes(device)}
        />
      ))}
    </ul>
  );
}
