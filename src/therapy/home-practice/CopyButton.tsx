import { useState, type ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { copyText } from '../../ui/copyText';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';

export function CopyButton({ link }: { link: string }): ReactNode {
  const { t } = useWords();
  const [tried, setTried] = useState<{ link: string; copied: boolean }>();
  const copied = tried?.link === link ? tried.copied : undefined;
  return (
    <>
      <Target look="accent" onActivate={() => void copyText(link).then((done) => setTried({ link, copied: done }))}>
        <Icon name={copied ? 'check' : 'copy'} />
        <span aria-live="polite">{t(copied ? 'practice.copied' : 'practice.copy')}</span>
      </Target>
      {copied === false && <TextField label={t('practice.copyByHand')} readOnly value={link} onChange={() => {}} />}
    </>
  );
}
