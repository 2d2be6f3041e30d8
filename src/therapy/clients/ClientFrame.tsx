import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { sessionsOf } from '../../storage/sessions';
import { useStored } from '../../storage/useStored';
import { ExportCsvButton } from '../data/csv/ExportCsvButton';
import { Unsaved } from '../paper/Unsaved';
import { canRepeat } from '../session/starting';
import { dotted } from '../wording/sentences';
import { useWriter } from '../wording/useWriter';
import { CLIENT_TABS, clientAddress, type ClientTab } from '../workspace/addresses';
import { Desk } from '../workspace/Desk';
import { GoButton } from '../workspace/GoButton';
import styles from './clients.module.css';
import { useIsOnPath } from './useIsOnPath';
import { historyText, placeText } from '../wording/clientText';
import { WithClient } from '../workspace/WithClient';

interface ClientFrameProps {
  tab: ClientTab;
  /** Gets the client's sessions oldest first, with their tallies and without their items. */
  children(client: Client, sessions: Session[]): ReactNode;
}

function Frame({ client, tab, children }: ClientFrameProps & { client: Client }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const sessions = useStored(() => sessionsOf(client.id), [client.id]);
  const onPath = useIsOnPath(client, sessions);
  const tabs = CLIENT_TABS.filter((name) => name !== 'path' || onPath || tab === 'path');
  const history = sessions ? historyText(writer, client, sessions) : t('common.loading');
  // With no session to repeat, Start would only lead back to this tab.
  const isChoosingFirstPlan = tab === 'plans' && !sessions?.some(canRepeat);
  return (
    <Desk
      title={client.name}
      subtitle={dotted([placeText(writer, client), history])}
      actions={
        <>
          <ExportCsvButton clients={[client]} />
          <GoButton to={clientAddress(client.id, 'report')} icon="print">
            {t('clinic.client.report')}
          </GoButton>
          {!isChoosingFirstPlan && (
            <GoButton to={clientAddress(client.id, 'start')} icon="play" look="accent">
              {t('clinic.client.start')}
            </GoButton>
          )}
        </>
      }
      tabs={
        <nav className={styles.tabs} aria-label={t('clinic.tabs.label')}>
          {tabs.map((name) => (
            <GoButton key={name} to={clientAddress(client.id, name)} look="bare" selected={name === tab}>
              {t(`clinic.tabs.${name}`)}
            </GoButton>
          ))}
        </nav>
      }
    >
      <Unsaved clients={[client]} />
      {sessions && children(client, sessions)}
    </Desk>
  );
}

/** The header and tabs of the client that the address names. */
export function ClientFrame(props: ClientFrameProps): ReactNode {
  return <WithClient>{(client) => <Frame client={client} {...props} />}</WithClient>;
}
