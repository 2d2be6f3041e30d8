import { useState, type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { Hen, type Mood } from '../../ui/art/Hen';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Notice } from '../../ui/Notice';
import { Card, Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { useCommands } from '../useCommands';
import type { TableLink } from '../useTable';
import { Comfort } from './Comfort';
import styles from './Lobby.module.css';
import { NameForm } from './NameForm';
import { Room } from './Room';
import { LineNote, Refused } from './Trouble';
import { Waiting } from './Waiting';

function Greeter({ mood }: { mood: Mood }): ReactNode {
  return (
    useSettings().look === 'playful' && (
      <div className={styles.greeter}>
        <Hen hen={0} mood={mood} />
      </div>
    )
  );
}

/** The table for a device that has not been let in. */
export function Door({ table, wasIn }: { table: TableLink; wasIn: boolean }): ReactNode {
  const { t } = useWords();
  const { refusal, give } = useCommands(table);
  const [asksAgain, setAsksAgain] = useState(false);
  const knocked = Boolean(table.news?.knocked);
  if (knocked && asksAgain) setAsksAgain(false);

  if (table.news?.standing === 'sentAway' && !asksAgain) {
    return (
      <Notice message={t(wasIn ? 'lobby.trouble.removed' : 'lobby.trouble.turnedAway')} hasRemedy>
        <Target look="accent" onActivate={() => setAsksAgain(true)}>
          <Icon name="door" />
          {t('lobby.trouble.askAgain')}
        </Target>
      </Notice>
    );
  }
  return (
    <Room title={t(knocked ? 'lobby.waiting.title' : 'lobby.join.title')}>
      <LineNote line={table.line} />
      <div className={styles.columns}>
        <div className={styles.stack}>
          <Card>
            <Greeter mood={knocked ? 'kind' : 'happy'} />
            {knocked ? <Waiting table={table} /> : <NameForm table={table} who="first" />}
          </Card>
          {!knocked && (
            <Row>
              <Target look="quiet" onActivate={() => void give({ kind: 'knock' })}>
                <Icon name="television" />
                {t('lobby.join.asTable')}
              </Target>
              <Refused refusal={refusal} />
            </Row>
          )}
        </div>
        <Comfort />
      </div>
    </Room>
  );
}
