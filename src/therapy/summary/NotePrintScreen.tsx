import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { dayOf } from '../../storage/tally';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import type { NoteFacts } from '../notes/draftLines';
import { Conflicts, Unchecked, Updates } from '../notes/NoteChanges';
import { Disclaimer } from '../notes/NotePanel';
import { useNote } from '../notes/useNote';
import { dotted } from '../wording/sentences';
import { useWriter } from '../wording/useWriter';
import { summaryAddress } from '../workspace/addresses';
import { Desk } from '../workspace/Desk';
import { Missing } from '../workspace/Missing';
import { Rivals } from '../workspace/SavedText';
import { Signature, SignerFields } from '../workspace/Signature';
import styles from './summary.module.css';
import { useBlocks } from './useBlocks';
import { useSessionRecords } from './useSessionRecords';

function NoteSheet({ client, facts }: { client: Client; facts: NoteFacts }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const note = useNote(facts);
  const title = t(facts.session.home ? 'clinic.note.homeSheet' : 'clinic.note.sheet');
  const about = [
    client.pupilId && t('clinic.note.pupilId', { id: client.pupilId }),
    writer.day(dayOf(facts.session), 'full'),
    client.sample && t('clinic.caseload.sample'),
  ];
  return (
    <Desk
      ownHeading
      title={title}
      back={summaryAddress(facts.session.id)}
      actions={
        <Target look="accent" disabled={note.conflicts.length > 0} onActivate={() => window.print()}>
          <Icon name="print" />
          {t('clinic.note.print')}
        </Target>
      }
    >
      <SignerFields />
      <Conflicts note={note} />
      <Updates note={note} />
      <Unchecked note={note} />
      <article className={styles.sheet}>
        <header>
          <h2>
            {title}: <bdi>{client.name}</bdi>
          </h2>
          <p>{dotted(about)}</p>
        </header>
        {note.written.map((part) => (
          <section key={part}>
            <h3>{t(`clinic.note.parts.${part}`)}</h3>
            <p dir="auto">{note.parts[part].text.trim()}</p>
            <Rivals saved={note.parts[part]} />
          </section>
        ))}
        <Disclaimer {...facts} />
        <footer>
          <Signature />
        </footer>
      </article>
    </Desk>
  );
}

export function NotePrintScreen(): ReactNode {
  const records = useSessionRecords();
  const read = useBlocks(records?.session, records?.history ?? []);
  if (records === null) return <Missing />;
  if (!records || !read) return null;
  const { client, session, standings } = records;
  return <NoteSheet key={session.id} client={client} facts={{ session, standings, ...read }} />;
}
