import { useEffect, useEffectEvent, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useParams } from 'wouter';
import { newIdentity } from '../../../../remote/channel/secrets';
import { CheckDigits } from '../../../../remote/inviting/CheckDigits';
import { henNames } from '../../../../session/screens/henNames';
import { goTo } from '../../../../ui/address';
import { Notice } from '../../../../ui/Notice';
import { useWakeLock } from '../../../../ui/useWakeLock';
import { useWords } from '../../../../words/useWords';
import { SCREEN_ADDRESS } from '../addresses';
import { Calm } from './Calm';
import { ClientSession } from './ClientSession';
import { readVisit } from './keptVisit';
import { Visit, type VisitState } from './Visit';

function Waiting({ state: { line, standing, check } }: { state: VisitState }): ReactNode {
  const { t } = useWords();
  useWakeLock();
  if (line === 'update') return <Notice message={t('otherScreen.client.update')} />;
  if (line !== 'open')
    return <Calm message={t(`otherScreen.client.${line === 'connecting' ? 'connecting' : 'noHub'}`)} />;
  if (standing === 'in') return <Calm message={t('otherScreen.client.connecting')} />;
  return (
    <Calm message={t('otherScreen.client.knocking')}>
      <CheckDigits digits={check} />
      <p>{t('otherScreen.client.check')}</p>
    </Calm>
  );
}

function Visiting({ visit }: { visit: Visit }): ReactNode {
  const { t } = useWords();
  const state = useSyncExternalStore(visit.subscribe, visit.read);
  const { play, stage, standing } = state;
  useEffect(() => () => visit.leave(), [visit]);
  if (play) return <ClientSession visit={visit} state={state} play={play} />;
  if (stage !== 'over') return <Waiting state={state} />;
  if (standing === 'badLink' || standing === 'turnedAway')
    return <Notice message={t(`otherScreen.client.${standing}`)} />;
  return <Over />;
}

function Over(): ReactNode {
  const { t } = useWords();
  return (
    <Notice message={t('otherScreen.client.over')}>
      <p>{t('otherScreen.client.nothingKept')}</p>
    </Notice>
  );
}

/** `#/screen/<secret>`: a therapist's session on the client's own device. It needs no lock, since it is given no record. */
export default function ClientScreen(): ReactNode {
  const { t } = useWords();
  const { secret: linked } = useParams<{ secret?: string }>();
  const [visiting, setVisiting] = useState<{ secret: string; identity: string; visit: Visit } | null>();

  const arrive = useEffectEvent(() => {
    const kept = readVisit();
    const secret = linked ?? visiting?.secret ?? kept?.secret;
    // The secret leaves the address at once, before the history can get a second entry with it.
    if (linked) goTo(SCREEN_ADDRESS, { replace: true });
    if (!secret) return setVisiting(null);
    if (secret === visiting?.secret && !(linked && visiting.visit.read().stage === 'over')) return;
    const words = { name: t('game.player', { number: 1 }), henNames: henNames(t) };
    const own = kept?.secret === secret ? kept : ({ version: 1, secret, identity: newIdentity() } as const);
    setVisiting({ secret, identity: own.identity, visit: new Visit(own, words) });
  });
  useEffect(() => arrive(), [linked]);

  if (visiting === undefined) return null;
  return visiting ? <Visiting key={visiting.identity} visit={visiting.visit} /> : <Over />;
}
