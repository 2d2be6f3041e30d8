import { useState, type ReactNode } from 'react';
import { Icon } from './art/Icon';
import { copyText } from './copyText';
import { TextField } from './fields/TextField';
import { Target } from './input/Target';
import { useWords } from '../words/useWords';

interface CopyButtonProps {
  link: string;
  main?: boolean;
  /** Also called when the link is shown to be copied by hand. */
  onCopy?(): void;
}

export function CopyButton({ link, main = true, onCopy }: CopyButtonProps): ReactNode {
  const { t } = useWords();
  const [tried, setTried] = useState<{ link: string; copied: boolean }>();
  const copied = tried?.link === link ? tried.copied : undefined;
  async function copy(): Promise<void> {
    setTried({ link, copied: await copyText(link) });
    onCopy?.();
  }
  return (
    <>
      <Target look={main ? 'accent' : 'button'} onActivate={() => void copy()}>
        <Icon name={copied ? 'check' : 'copy'} />
        <span aria-live="polite">{t(copied ? 'files.link.copied' : 'files.link.copy')}</span>
      </Target>
      {copied === false && <TextField label={t('files.link.byHand')} readOnly value={link} onChange={() => {}} />}
    </>
  );
}
