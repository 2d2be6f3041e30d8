import { useState, type ReactNode } from 'react';
import { problemOf } from '../../../storage/refusal';
import { fileStamp } from '../../../storage/time';
import { Icon } from '../../../ui/art/Icon';
import { FileButton } from '../../../ui/FileButton';
import { useSaveFile } from '../../../ui/files/useSaveFile';
import { Target } from '../../../ui/input/Target';
import { Card, Row } from '../../../ui/Page';
import { useWords } from '../../../words/useWords';
import styles from '../Players.module.css';
import { readFamilyBackup, writeFamilyBackup, type FamilyBackup } from './file';
import { RestoreDialog } from './RestoreDialog';
import { restoreFamily } from './restoring';

const REFUSALS = ['empty', 'otherKind', 'otherBackup', 'newer', 'tooLarge', 'cutShort', 'damaged'] as const;

type Trouble = (typeof REFUSALS)[number] | 'notMade' | 'notRestored';
type Outcome = { news?: 'working' | 'shared' | 'downloaded' | 'restored'; trouble?: Trouble; opened?: FamilyBackup };

export function BackupCard(): ReactNode {
  const { t } = useWords();
  const saver = useSaveFile();
  const [{ news, trouble, opened }, setOutcome] = useState<Outcome>({});
  const working = news === 'working';

  function work(job: () => Promise<Outcome>, troubleOf: (error: unknown) => Trouble): void {
    if (working) return;
    setOutcome({ news: 'working' });
    job().then(setOutcome, (error: unknown) => setOutcome({ trouble: troubleOf(error) }));
  }

  async function save(): Promise<Outcome> {
    const saved = await saver.save(`chicken-yard-family-${fileStamp()}.json`, await writeFamilyBackup());
    return saved === 'cancelled' ? {} : { news: saved };
  }

  function open(file: File): void {
    work(
      async () => ({ opened: await readFamilyBackup(file) }),
      (error) => REFUSALS.find((one) => one === problemOf(error)) ?? 'damaged',
    );
  }

  function restore(backup: FamilyBackup, chosen: readonly string[]): void {
    work(
      () => restoreFamily(backup, chosen).then(() => ({ news: 'restored' })),
      () => 'notRestored',
    );
  }

  return (
    <Card title={t('players.backup.title')}>
      <p>{t('players.backup.about')}</p>
      <Row>
        <Target onActivate={() => work(save, () => 'notMade')}>
          <Icon name="download" />
          {t('players.backup.save')}
        </Target>
        <FileButton label={t('players.backup.restore')} onChosen={open} />
      </Row>
      <p role="status">{news && t(`players.backup.${news}`)}</p>
      {trouble && (
        <p className={styles.problem} role="alert">
          {t(`players.backup.trouble.${trouble}`)}
        </p>
      )}
      {opened && (
        <RestoreDialog backup={opened} onRestore={(chosen) => restore(opened, chosen)} onClose={() => setOutcome({})} />
      )}
      {saver.dialog}
    </Card>
  );
}
