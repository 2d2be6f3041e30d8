import { useState, type ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { Options } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { ClientPicture } from '../workspace/ClientPicture';
import { PICTURES, readPicture } from '../workspace/pictures';
import styles from './PictureField.module.css';

const SETS = {
  playful: [...PICTURES.hen, ...PICTURES.thing],
  signs: PICTURES.sign,
  plain: [...PICTURES.pattern, ...PICTURES.tile],
};
type SetName = keyof typeof SETS;
const SET_NAMES = Object.keys(SETS) as SetName[];

/** The chosen picture, which opens the others a set at a time. */
export function PictureField({ value, onChange }: { value: string; onChange(picture: string): void }): ReactNode {
  const { t } = useWords();
  const [open, setOpen] = useState<SetName>();
  const own = SET_NAMES.find((set) => SETS[set].includes(value)) ?? 'playful';

  function nameOf(picture: string): string {
    const { kind, name, place } = readPicture(picture);
    if (kind === 'hen' || kind === 'tile') return t(`today.picture.${kind}`, { number: place + 1 });
    return t(`today.picture.names.${name as 'duck'}`);
  }

  return (
    <fieldset className={styles.field}>
      <legend>{t('clinic.client.picture')}</legend>
      <div className={styles.chosen}>
        <span role="img" aria-label={nameOf(value)}>
          <ClientPicture picture={value} />
        </span>
        <Target aria-expanded={open !== undefined} onActivate={() => setOpen(open ? undefined : own)}>
          {t('today.picture.change')}
          <Icon name={open ? 'up' : 'down'} />
        </Target>
      </div>
      {open && (
        <>
          <Options
            label={t('today.picture.set')}
            value={open}
            options={SET_NAMES.map((set) => ({ value: set, label: t(`today.picture.sets.${set}`) }))}
            onChange={setOpen}
          />
          <div className={styles.pictures}>
            {SETS[open].map((picture) => (
              <Target
                key={picture}
                look="bare"
                label={nameOf(picture)}
                selected={picture === value}
                onActivate={() => onChange(picture)}
              >
                <ClientPicture picture={picture} size="2.6em" />
              </Target>
            ))}
          </div>
        </>
      )}
    </fieldset>
  );
}
