import { useMemo, type ReactNode } from 'react';
import { ProgressView } from '../../children/grown-ups/ProgressView';
import { standingOf } from '../../path/standing';
import { triesOf } from '../../path/tries';
import type { Client } from '../../storage/records/client';
import { clients } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { learnerOf, readPathWork } from '../session/clientPath';
import { StartPathButton } from '../session/StartPathButton';

/** What a client can do on the path, as a parent sees it of a player. */
export function PathTab({ client }: { client: Client }): ReactNode {
  const { t } = useWords();
  const playtimes = useStored(() => readPathWork(client.id), [client.id]);
  const path = useMemo(() => {
    if (!playtimes) return undefined;
    const tries = triesOf(playtimes.flatMap(({ items }) => items));
    return { playtimes, tries, standing: standingOf(learnerOf(client), tries) };
  }, [playtimes, client]);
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
