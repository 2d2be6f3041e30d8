import { Fragment, useState, type ReactNode } from 'react';
import { isOwn } from '../../storage/item';
import { NOTE_PARTS } from '../../storage/records/session';
import { Icon } from '../../ui/art/Icon';
import { copyText } from '../../ui/copyText';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { notePrintAddress } from '../workspace/addresses';
import { ConfirmButton } from '../workspace/ConfirmButton';
import { GoButton } from '../workspace/GoButton';
import { Aside, Panel } from '../workspace/Panel';
import { SavedTextBox } from '../workspace/SavedText';
import type { NoteFacts } from './draftLines';
import { Conflicts, Unchecked, Updates } from './NoteChanges';
import styles from './NotePanel.module.css';
import { useNote } from './useNote';

/** It is about the app's activities, and would be untrue of a note on her own work alone. */
export function Disclaimer({ blocks, findings }: NoteFacts): ReactNode {
  const { t } = useWords();
  return (findings.length > 0 || !blocks.every(isOwn)) && <Aside>{t('clinic.disclaimer')}</Aside>;
}

/** `children` stand under the note. */
export function NotePanel({ children, ...facts }: NoteFacts & { children?: ReactNode }): ReactNode {
  const { t } = useWords();
  const note = useNote(facts);
  const { parts, written } = note;
  const [copy, setCopy] = useState<{ text: string; worked: boolean }>();
  const [unfolded, setUnfolded] = useState(false);
  const hasOthers = written.some((part) => part !== 'note');
  // A box must outlast the deletion of its last letter.
  if (!unfolded && (hasOthers || NOTE_PARTS.some((part) => part !== 'note' && parts[part].rivals.length > 0)))
    setUnfolded(true);

  const text = hasOthers
    ? written.map((part) => `${t(`clinic.note.parts.${part}`)}:\n${parts[part].text.trim()}`).join('\n\n')
    : parts.note.text;
  const copied = copy?.text === text ? copy : undefined;
  const isEdited = parts.note.stored !== undefined;
  const hint = isEdited ? (note.unchecked ? 'editedOnly' : 'edited') : 'check';
  const isHeld = note.conflicts.length > 0;

  return (
    <Panel wide title={t('clinic.note.title')} hint={t(`clinic.note.${hint}`)}>
      <Conflicts note={note} />
      <div className={styles.note}>
        <div className={styles.parts}>
          {NOTE_PARTS.filter((part) => unfolded || part === 'note').map((part) => (
            <Fragment key={part}>
              <SavedTextBox
                hideLabel={!unfolded}
                label={t(unfolded ? `clinic.note.parts.${part}` : 'clinic.note.title')}
                saved={parts[part]}
              />
              {part === 'note' && <Updates note={note} />}
              {part === 'note' && <Unchecked note={note} />}
            </Fragment>
          ))}
        </div>
        <div className={styles.buttons}>
          <Target
            look="accent"
            className={styles.copy}
            disabled={isHeld}
            onActivate={() => void copyText(text).then((worked) => setCopy({ text, worked }))}
          >
            <Icon name={copied?.worked ? 'check' : 'copy'} />
            {t('clinic.note.copy')}
          </Target>
          <GoButton to={notePrintAddress(facts.session.id)} icon="print" disabled={isHeld}>
            {t('clinic.note.print')}
          </GoButton>
          {!hasOthers && (
            <Target aria-expanded={unfolded} onActivate={() => setUnfolded(!unfolded)}>
              {t(unfolded ? 'clinic.note.hideParts' : 'clinic.note.addParts')}
            </Target>
          )}
          {isEdited && (
            <ConfirmButton
              label={t('clinic.note.redraft')}
              question={t('clinic.note.redraftQuestion')}
              onConfirm={() => parts.note.write(undefined)}
            />
          )}
          <p role="status">{copied && t(copied.worked ? 'clinic.note.copied' : 'clinic.note.notCopied')}</p>
        </div>
      </div>
      {children}
      <Disclaimer {...facts} />
    </Panel>
  );
}
