import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { joinChannel, type GuestState } from '../../remote/channel/guest';
import { isDown } from '../../remote/connection';
import { CheckDigits } from '../../remote/inviting/CheckDigits';
import { arrivalOf, type Arrival } from '../../remote/sync/arriving';
import { newcomer } from '../../remote/sync/membership';
import { useQuery } from '../../ui/address';
import { CopyButton } from '../../ui/CopyButton';
import { TextField } from '../../ui/fields/TextField';
import { addressForOthers } from '../../ui/hubInfo';
import { Target } from '../../ui/input/Target';
import { isErasableTab } from '../../ui/install/device';
import { useWords } from '../../words/useWords';
import { ProblemText } from '../data/Messages';
import { LockForm } from '../lock/LockForm';
import { useDeviceName } from '../lock/useFollowSync';
import { Aside } from '../workspace/Panel';
import { deviceLink, dropFromAddress, readDeviceLink } from './links';
import styles from './sync.module.css';

type Refused = 'turnedAway' | 'closed' | 'badLink' | 'update';

interface KnockingProps {
  secret: string;
  onWelcomed(arrival: Arrival): void;
  /** With no reason, it was cancelled here. */
  onEnded(why?: Refused): void;
}

function Knocking({ secret, onWelcomed, onEnded }: KnockingProps): ReactNode {
  const { t } = useWords();
  const deviceName = useDeviceName();
  const [state, setState] = useState<GuestState>();
  const welcomed = useEffectEvent(onWelcomed);
  const ended = useEffectEvent(onEnded);

  useEffect(() => {
    const device = newcomer(deviceName);
    const channel = joinChannel(secret, {
      hello: device.card,
      onMessage(message) {
        const arrival = arrivalOf(message, device);
        if (arrival) welcomed(arrival);
        else ended('update');
      },
      onState(now) {
        if (now.standing === 'knocking' || now.standing === 'in') setState(now);
        else ended(now.standing);
      },
    });
    return channel.leave;
  }, [secret, deviceName]);

  return (
    <div className={styles.stack}>
      <div className={styles.stack} role="status">
        {state?.hostHere && <CheckDigits digits={state.check} />}
        <p>{t(state?.hostHere ? 'sync.join.confirmThere' : 'sync.join.looking')}</p>
      </div>
      {state && isDown(state.line) && (
        <ProblemText>{t(state.line === 'update' ? 'sync.turned.update' : 'sync.turned.offline')}</ProblemText>
      )}
      {isErasableTab() && <Aside>{t('sync.join.inTab')}</Aside>}
      {isErasableTab() && <CopyButton main={false} link={deviceLink(addressForOthers(), secret)} />}
      <Target onActivate={() => onEnded()}>{t('common.cancel')}</Target>
    </div>
  );
}

/** Takes another device's link, from the address or pasted, and waits for that device's answer. */
export function JoinForm({ onFound }: { onFound(arrival: Arrival): void }): ReactNode {
  const { t } = useWords();
  const linked = useQuery().get('link') ?? undefined;
  const [secret, setSecret] = useState<string>();
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<Refused>();
  const [seen, setSeen] = useState<string>();
  if (linked !== seen) {
    setSeen(linked);
    if (linked !== undefined) setSecret(linked);
  }
  useEffect(() => dropFromAddress('join', 'link'), [linked]);

  function end(why?: Refused): void {
    setSecret(undefined);
    setTyped('');
    setProblem(why);
  }

  function knock(): void {
    setSecret(readDeviceLink(typed));
    setProblem(readDeviceLink(typed) ? undefined : 'badLink');
  }

  if (secret !== undefined) return <Knocking key={secret} secret={secret} onWelcomed={onFound} onEnded={end} />;
  return (
    <LockForm submit={t('sync.join.go')} onSubmit={knock} isWhole={readDeviceLink(typed) !== undefined}>
      {problem && <ProblemText>{t(problem === 'update' ? 'sync.turned.update' : `sync.join.${problem}`)}</ProblemText>}
      <p>{t('sync.join.about')}</p>
      <TextField verbatim rows={3} label={t('sync.join.link')} value={typed} onChange={setTyped} />
    </LockForm>
  );
}
