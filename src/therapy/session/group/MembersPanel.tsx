import { useState, type ReactNode } from 'react';
import type { Client } from '../../../storage/records/client';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { findClients } from '../../wording/clientText';
import { useClientFilter } from '../../workspace/ClientFilter';
import { ClientPicture } from '../../workspace/ClientPicture';
import { Aside, Panel } from '../../workspace/Panel';
import styles from './group.module.css';

interface MembersPanelProps {
  caseload: readonly Client[];
  chosen: readonly string[];
  /** A saved group shows only its members until she asks for the others. */
  saved: boolean;
  onToggle(client: Client): void;
  children?: ReactNode;
}

export function MembersPanel({ caseload, chosen, saved, onToggle, children }: MembersPanelProps): ReactNode {
  const { t, language } = useWords();
  const [choosing, setChoosing] = useState(!saved);
  const filter = useClientFilter(caseload);
  const offered = caseload.filter(
    (client) => chosen.includes(client.id) || (choosing && filter.shown.includes(client)),
  );
  return (
    <Panel wide title={t('groups.who')} corner={choosing && filter.field}>
      {caseload.length === 0 && <Aside>{t('groups.noClients')}</Aside>}
      <div className={styles.people}>
        {findClients(offered, language).map((client) => {
          const { id, name, picture } = client;
          const person = (
            <>
              <ClientPicture picture={picture} size="2.2em" />
              <bdi>{name}</bdi>
            </>
          );
          return choosing ? (
            <Target key={id} selected={chosen.includes(id)} onActivate={() => onToggle(client)}>
              {person}
              {chosen.includes(id) && <Icon name="check" />}
            </Target>
          ) : (
            <p key={id}>{person}</p>
          );
        })}
        {!choosing && (
          <Target onActivate={() => setChoosing(true)}>
            <Icon name="pencil" />
            {t('groups.change')}
          </Target>
        )}
      </div>
      {children}
    </Panel>
  );
}
