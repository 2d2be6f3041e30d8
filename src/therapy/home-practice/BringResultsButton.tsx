import { useState, type ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { FileButton } from '../../ui/FileButton';
import { FiledNotice } from './FiledNotice';
import { fileAll, type Outcome } from './filing';
import { readLinks, readPracticeFile, type Received } from './links/reading';
import { useTask } from '../workspace/useTask';

export function BringResultsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const [pasted, setPasted] = useState('');
  const [brought, setBrought] = useState<{ outcomes: Outcome[]; from: 'link' | 'file' }>();

  const take = useTask(async (received: Received[], from: 'link' | 'file') => {
    const outcomes = await fileAll(received);
    setBrought({ outcomes, from });
    const filed = outcomes.filter((outcome) => 'items' in outcome);
    const quoted = outcomes.filter((outcome) => 'refused' in outcome && outcome.refused === 'isPlan');
    if (from === 'link' && filed.length > 0 && filed.length + quoted.length === outcomes.length) setPasted('');
  });

  return (
    <Dialog
      title={t('practice.results.title')}
      onClose={onClose}
      actions={
        <>
          <Target onActivate={onClose}>{t('common.close')}</Target>
          <Target look="accent" onActivate={() => take(readLinks(pasted), 'link')}>
            {t('practice.results.file')}
          </Target>
        </>
      }
    >
      <TextField label={t('practice.results.paste')} rows={3} value={pasted} onChange={setPasted} />
      <Row>
        <FileButton
          label={t('practice.results.choose')}
          onChosen={(file) => void readPracticeFile(file).then((received) => take(received, 'file'))}
        />
      </Row>
      {brought && <FiledNotice {...brought} onLeave={onClose} />}
    </Dialog>
  );
}

export function BringResultsButton(): ReactNode {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Target onActivate={() => setOpen(true)}>
        <Icon name="upload" />
        {t('practice.results.title')}
      </Target>
      {open && <BringResultsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
