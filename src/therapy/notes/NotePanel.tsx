import { useState, type ReactNode } from 'react';
import type { Session } from '../../storage/records/session';
import { writeSessionText } from '../../storage/sessions';
import { Icon } from '../../ui/art/Icon';
import { copyText } from '../../ui/copyText';
import { Target } from '../../ui/input/Target';
import type { Block } from '../measures/blocks';
import type { Finding } from '../measures/findings';
import type { Standing } from '../measures/goal';
import { ConfirmButton } from '../workspace/ConfirmButton';
import { Aside, Panel } from '../workspace/Panel';
import { SavedTextBox, useSavedText } from '../workspace/SavedText';
import { draftNote } from './draftNote';
import styles from './NotePanel.module.css';
import { useWriter } from '../wording/useWriter';

interface NotePanelProps {
  session: Session;
  blocks: readonly Block[];
  findings: readonly Finding[];
  standings: readonly Standing[];
  /** Controls that feed the note. */
  children?: ReactNode;
}

export function NotePanel({ session, blocks, findings, standings, children }: NotePanelProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const [copy, setCopy] = useState<{ text: string; worked: boolean }>();
  const draft = draftNote(writer, session, blocks, standings, findings);
  const note = useSavedText(session, 'note', (edit) => writeSessionText(session, edit), draft);
  const { text, stored: own } = note;
  const copied = copy?.text === text ? copy : undefined;

  return (
    <Panel wide title={t('clinic.note.title')} hint={t(own === undefined ? 'clinic.note.check' : 'clinic.note.edited')}>
      <div className={styles.note}>
        <SavedTextBox hideLabel label={t('clinic.note.title')} saved={note} />
        <div className={styles.buttons}>
          <Target
            look="accent"
            className={styles.copy}
            onActivate={() => void copyText(text).then((worked) => setCopy({ text, worked }))}
          >
            <Icon name={copied?.worked ? 'check' : 'copy'} />
            {t('clinic.note.copy')}
          </Target>
          <p role="status">{copied && t(copied.worked ? 'clinic.note.copied' : 'clinic.note.notCopied')}</p>
          {own !== undefined && (
            <ConfirmButton
              label={t('clinic.note.redraft')}
              question={t('clinic.note.redraftQuestion')}
              onConfirm={() => note.write(undefined)}
            />
          )}
        </div>
      </div>
      {children}
      <Aside>{t('clinic.disclaimer')}</Aside>
    </Panel>
  );
}
