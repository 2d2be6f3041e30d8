import type { ReactNode } from 'react';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { ClientPicture, PICTURES } from '../workspace/ClientPicture';
import styles from './clients.module.css';

export function PictureField({ value, onChange }: { value: string; onChange(picture: string): void }): ReactNode {
  const { t } = useWords();
  return (
    <fieldset className={styles.pictures}>
      <legend>{t('clinic.client.picture')}</legend>
      {PICTURES.map((picture, index) => (
        <Target
          key={picture}
          look="bare"
          label={t(picture.startsWith('hen') ? 'clinic.client.hen' : 'clinic.client.tile', { number: index + 1 })}
          selected={picture === value}
          onActivate={() => onChange(picture)}
        >
          <ClientPicture picture={picture} size="2.8em" />
        </Target>
      ))}
    </fieldset>
  );
}
