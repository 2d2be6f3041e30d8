import type { ReactNode } from 'react';
import { ProgressView } from '../../children/grown-ups/ProgressView';
import type { Client } from '../../storage/records/client';
import { clients } from '../../storage/shelves';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { StartPathButton } from '../session/StartPathButton';
import { useClientPath } from '../session/useClientPath';

/** What a client can do on the path, as a parent sees it of a player. */
export function PathTab({ client }: { client: Client }): ReactNode {
  const { t } = useWords();
  const path = useClientPath(client.id, client);
  if (!path) return null;
  return (
    <>
      <Row>
        <StartPathButton client={client} />
        <Target onActivate={() => window.print()}>
          <Icon name="print" />
          {t('grownUps.print')}
        </Target>
      </Row>
      <ProgressView
        path={path}
        palette={client.settings.palette}
        keep={(change) => void clients.update(client.id, ({ placed = {} }) => change({ placed }))}
      />
    </>
  );
}
