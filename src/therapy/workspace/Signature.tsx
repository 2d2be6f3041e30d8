import { useState, type ReactNode } from 'react';
import { THERAPIST_ID, type Therapist } from '../../storage/records/therapist';
import { therapists } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { NameField } from './NameField';
import styles from './Signature.module.css';

/** Her name with her credentials. Empty while she has typed no name. */
const signerOf = (therapist: Therapist | null): string =>
  therapist?.name ? [therapist.name, therapist.credentials].filter(Boolean).join(', ') : '';

const useTherapist = (): Therapist | null | undefined => useStored(() => therapists.get(THERAPIST_ID), []);

/** Who signs, in words, or `undefined` until that has been read. */
export function useSigner(): string | undefined {
  const therapist = useTherapist();
  return therapist === undefined ? undefined : signerOf(therapist);
}

/** `Signature` for a page that has many, and reads the signer once. `about` says what is signed. */
export function SignatureLines({ signer, about }: { signer?: string; about?: ReactNode }): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.signature}>
      <div>
        {signer && (
          <p>
            <strong>
              <bdi>{signer}</bdi>
            </strong>
          </p>
        )}
        <p>{about ?? t('clinic.signer.signature')}</p>
      </div>
      <p>{t('clinic.report.day')}</p>
    </div>
  );
}

/** The therapist's name and credentials under a line to sign, and a line for the date. */
export function Signature(): ReactNode {
  return <SignatureLines signer={useSigner()} />;
}

/** Where she types her name and credentials. It is on the screen only. */
export function SignerFields(): ReactNode {
  const { t } = useWords();
  const therapist = useTherapist();
  const [open, setOpen] = useState(false);
  if (therapist === undefined) return null;
  const signer = signerOf(therapist);
  // The fields must outlast the first letter of the name.
  if (!signer && !open) setOpen(true);

  const field = (key: 'name' | 'credentials'): ReactNode => (
    <NameField
      label={t(`clinic.signer.${key}`)}
      name={therapist?.[key] ?? ''}
      save={(text) => therapists.update(THERAPIST_ID, { [key]: text || undefined }, {})}
    />
  );
  return (
    <div data-screen-only>
      <div className={styles.signer}>
        {open ? (
          <>
            {field('name')}
            {field('credentials')}
          </>
        ) : (
          <p>
            {t('clinic.signer.signedBy')} <bdi>{signer}</bdi>
          </p>
        )}
        <Target disabled={!signer} onActivate={() => setOpen(!open)}>
          {t(open ? 'clinic.signer.done' : 'clinic.signer.change')}
        </Target>
      </div>
    </div>
  );
}
