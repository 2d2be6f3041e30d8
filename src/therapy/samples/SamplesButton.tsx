import { useState, type ReactNode } from 'react';
import { removeSamples } from '../../storage/deleting';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { ConfirmButton } from '../workspace/ConfirmButton';
import { loadSamples } from './loadSamples';

export function SamplesButton({ loaded }: { loaded: boolean }): ReactNode {
  const { t } = useWords();
  const [busy, setBusy] = useState(false);
  if (loaded) {
    return (
      <ConfirmButton
        icon="trash"
        label={t('clinic.samples.remove')}
        question={t('clinic.samples.removeQuestion')}
        onConfirm={removeSamples}
      />
    );
  }
  return (
    <Target
      disabled={busy}
      onActivate={() => {
        setBusy(true);
        void loadSamples(t).finally(() => setBusy(false));
      }}
    >
      {t(busy ? 'common.loading' : 'clinic.samples.load')}
    </Target>
  );
}
