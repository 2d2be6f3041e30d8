import { useState, type ReactNode } from 'react';
import { clients } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { Card, Page, Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { BackupCard } from './backup/BackupCard';
import { RestoreCard } from './backup/RestoreCard';
import { ExportCsvButton } from './csv/ExportCsvButton';
import styles from './data.module.css';
import { EraseButton } from './EraseButton';
import { DoneText } from './Messages';
import { PinCard } from './pin/PinCard';
import { StorageAdvice } from './StorageAdvice';

export function DataScreen(): ReactNode {
  const { t } = useWords();
  const everyone = useStored(() => clients.all(), []) ?? [];
  const [erasures, setErasures] = useState(0);
  return (
    <Page title={t('data.title')} back="/therapist">
      <div className={styles.columns}>
        <BackupCard key={`backup ${erasures}`} />
        <RestoreCard key={`restore ${erasures}`} />
        <PinCard />
        <Card title={t('data.storage.title')}>
          <StorageAdvice />
          <Row>
            {everyone.length > 0 && <ExportCsvButton clients={everyone} />}
            <EraseButton onErased={() => setErasures(erasures + 1)} />
          </Row>
          {erasures > 0 && everyone.length === 0 && <DoneText>{t('data.erase.done')}</DoneText>}
        </Card>
      </div>
    </Page>
  );
}
