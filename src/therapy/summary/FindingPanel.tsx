import type { ReactNode } from 'react';
import { findActivity } from '../../activities/catalog';
import { ownLevel } from '../../session/steps';
import type { Client } from '../../storage/records/client';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import type { Finding } from '../measures/findings';
import { taskName } from '../wording/names';
import { findingText } from '../wording/skillText';
import { useWriter } from '../wording/useWriter';
import { clientAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import { Aside, Panel } from '../workspace/Panel';
import { setLevel } from '../workspace/setLevel';
import styles from './summary.module.css';

export function FindingPanel({ client, finding }: { client: Client; finding: Finding }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const { activity, level } = finding;
  const known = findActivity(activity);
  const applied = known !== undefined && ownLevel(known, client) === level;
  const again = new URLSearchParams({ activity, level: 'find' });
  return (
    <Panel title={t('clinic.finding.title', { task: taskName(writer, { activity, medium: 'screen' }) })}>
      <p>{findingText(writer, finding)}</p>
      {level === undefined && known && (
        <>
          <Aside>{t('clinic.finding.stays', { level: ownLevel(known, client) })}</Aside>
          <Row>
            <GoButton to={`${clientAddress(client.id, 'start')}?${again}`} icon="search">
              {t('clinic.finding.again')}
            </GoButton>
          </Row>
        </>
      )}
      {level !== undefined && !applied && (
        <Row>
          <Target onActivate={() => setLevel(client.id, activity, level)}>
            {t('clinic.summary.keepLevel', { level })}
          </Target>
        </Row>
      )}
      <p role="status" className={styles.done}>
        {applied && <Icon name="check" />}
        {applied && t('clinic.finding.applied', { level })}
      </p>
    </Panel>
  );
}
