import { useState, type ReactNode } from 'react';
import { LONGEST_NAME } from '../../game/match/names';
import { seatOf } from '../../game/match/seating';
import { SupportsForm } from '../../game/screens/setup/SupportsForm';
import { currentPlayer } from '../../storage/players';
import { Icon } from '../../ui/art/Icon';
import { Form } from '../../ui/fields/Form';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { keepJoiner, lastJoiners, type Joiner } from '../keptTables';
import { useCommands } from '../useCommands';
import type { TableLink } from '../useTable';
import styles from './Lobby.module.css';
import { nameForHub, supportsForHub } from './plan';
import { Refused } from './Trouble';

/** The device's player if they have a name, and otherwise whoever joined from it last, unless that was as `guest`. */
function likelyJoiner(guest: string): Joiner {
  const player = currentPlayer();
  const { name, supports } = seatOf(player);
  const last = lastJoiners().first;
  if (name.trim() || last?.supports.player !== player.id) return { name, supports };
  return last.name === guest ? { ...last, name: '' } : last;
}

interface NameFormProps {
  table: TableLink;
  /** A further person's print size and way of choosing belong to their seat, since the device's are taken. */
  who: 'first' | 'further';
  onKnocked?(): void;
}

/** Asks the host for a seat. The name can be left empty, for someone who cannot type. */
export function NameForm({ table, who, onKnocked }: NameFormProps): ReactNode {
  const { t } = useWords();
  const [{ name, supports }, setJoiner] = useState<Joiner>(() =>
    who === 'first' ? likelyJoiner(t('lobby.guest')) : { name: '', supports: {} },
  );
  const [unfolded, setUnfolded] = useState(false);
  const { refusal, give } = useCommands(table);

  async function knock(): Promise<void> {
    const given = nameForHub(name) || t('lobby.guest');
    keepJoiner(who, { name: given, supports });
    const refused = await give({ kind: 'knock', person: { name: given, supports: supportsForHub(supports) } });
    if (!refused) onKnocked?.();
  }

  return (
    <Form className={styles.stack} onSend={() => void knock()}>
      <div className={styles.nameField}>
        <TextField
          label={t(who === 'first' ? 'lobby.join.name' : 'lobby.join.secondName')}
          value={name}
          maxLength={LONGEST_NAME}
          onChange={(typed) => setJoiner({ name: typed, supports })}
        />
      </div>
      <Target look="accent" submits className={styles.main} data-admit="" onActivate={() => void knock()}>
        <Icon name="door" />
        {t('lobby.join.go')}
      </Target>
      <Refused refusal={refusal} />
      <Row>
        <Target look="quiet" aria-expanded={unfolded} onActivate={() => setUnfolded(!unfolded)}>
          <Icon name={unfolded ? 'up' : 'down'} />
          {t('lobby.join.supports')}
        </Target>
      </Row>
      {unfolded && (
        <SupportsForm
          supports={supports}
          usualHand="secret"
          settings={who === 'first' ? ['markPlayable'] : undefined}
          onChange={(changed) => setJoiner({ name, supports: changed })}
        />
      )}
    </Form>
  );
}
