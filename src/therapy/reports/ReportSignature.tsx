import { createContext, use, type ReactNode } from 'react';
import { useWords } from '../../words/useWords';
import { SignatureLines } from '../workspace/Signature';

/** Read once for all the reports, so that typing her name draws only their last lines again. */
export const Signer = createContext<string | undefined>(undefined);

/** It names the client, since it may be on a second sheet. */
export function ReportSignature({ name }: { name: string }): ReactNode {
  const { t } = useWords();
  const about = (
    <>
      {t('clinic.report.signature')} <bdi>{name}</bdi>
    </>
  );
  return <SignatureLines signer={use(Signer)} about={about} />;
}
