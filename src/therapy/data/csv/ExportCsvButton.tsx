import { useState, type ReactNode } from 'react';
import type { Client } from '../../../storage/records/client';
import { fileStamp } from '../../../storage/time';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { saveFile } from '../../../ui/saveFile';
import { useWords } from '../../../words/useWords';
import type { DayRange } from '../../workspace/days';
import { ProgressDialog } from '../Messages';
import { writeCsv } from './csv';

/** A quicker export would only make the dialog flash. */
const SHOW_PROGRESS_AFTER_MS = 400;

export function ExportCsvButton({ clients, ...range }: { clients: readonly Client[] } & DayRange): ReactNode {
  const { t } = useWords();
  const [share, setShare] = useState<number>();

  async function save(): Promise<void> {
    const started = performance.now();
    const file = await writeCsv(clients, range, (done) => {
      if (performance.now() - started > SHOW_PROGRESS_AFTER_MS) setShare(Math.round(done * 100) / 100);
    });
    setShare(undefined);
    saveFile(`chicken-yard-items-${fileStamp()}.csv`, file);
  }

  return (
    <>
      <Target onActivate={() => void save()}>
        <Icon name="download" />
        {t('data.csv.export')}
      </Target>
      {share !== undefined && <ProgressDialog title={t('data.csv.working')} share={share} />}
    </>
  );
}
