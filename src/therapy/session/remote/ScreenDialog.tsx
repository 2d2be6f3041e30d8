import type { ReactNode } from 'react';
import * as v from 'valibot';
import type { Knock } from '../../../remote/channel/host';
import { CheckDigits } from '../../../remote/inviting/CheckDigits';
import { InviteLink, SendLinkButtons } from '../../../remote/inviting/InviteLink';
import { LinkToScan } from '../../../remote/inviting/LinkToScan';
import { HelloSchema } from '../../../session/remote/messages';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { addressForOthers, useHub } from '../../../ui/hubInfo';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { SCREEN_ADDRESS } from './addresses';
import { Status } from './Status';
import type { OtherScreen, Screens } from './useOtherScreen';

function Where({ onChoose }: { onChoose(remote: boolean): void }): ReactNode {
  const { t } = useWords();
  const hub = useHub();
  if (!hub) return null;
  if (typeof hub === 'string') return <p>{t(`otherScreen.hub.${hub}`)}</p>;
  return (
    <>
      <p>{t('otherScreen.where.question')}</p>
      <Target onActivate={() => onChoose(false)}>
        <Icon name="people" />
        {t('otherScreen.where.room')}
      </Target>
      <Target onActivate={() => onChoose(true)}>
        <Icon name="home" />
        {t('otherScreen.where.distance')}
      </Target>
    </>
  );
}

function Invitation({ other: { line, state } }: { other: OtherScreen }): ReactNode {
  const { t } = useWords();
  const link = `${addressForOthers()}#${SCREEN_ADDRESS}/${line.secret}`;
  if (state.over) return <Status state={state} />;
  return (
    <LinkToScan link={link} label={t('otherScreen.invite.qr')}>
      <p>{t(state.remote ? 'otherScreen.invite.distance' : 'otherScreen.invite.room')}</p>
      <InviteLink link={link} />
      <SendLinkButtons link={link} />
      <Status state={state} />
    </LinkToScan>
  );
}

/** Asks where the client is, and then shows the link. */
export function ScreenDialog({ screens, onClose }: { screens: Screens; onClose(): void }): ReactNode {
  const { t } = useWords();
  const { other } = screens;
  function comeBack(): void {
    screens.part();
    onClose();
  }
  const actions = (
    <>
      {other && <Target onActivate={comeBack}>{t('otherScreen.invite.stop')}</Target>}
      <Target onActivate={onClose}>{t('common.close')}</Target>
    </>
  );
  return (
    <Dialog wide={other !== undefined} title={t('otherScreen.title')} onClose={onClose} actions={actions}>
      {other ? <Invitation other={other} /> : <Where onChoose={screens.open} />}
    </Dialog>
  );
}

interface KnockDialogProps {
  other: OtherScreen;
  knock: Knock;
  onAdmit(): void;
}

export function KnockDialog({ other: { line, state }, knock, onAdmit }: KnockDialogProps): ReactNode {
  const { t } = useWords();
  const isSameVersion = v.is(HelloSchema, knock.hello);
  const turnAway = (): void => line.turnAway(knock.id);
  function admit(): void {
    line.admit(knock.id);
    onAdmit();
  }
  const actions = (
    <>
      <Target onActivate={turnAway}>{t('otherScreen.knock.turnAway')}</Target>
      {isSameVersion && (
        <Target look="accent" deliberate data-admit="" onActivate={admit}>
          {t('otherScreen.knock.admit')}
        </Target>
      )}
    </>
  );
  return (
    <Dialog title={t('otherScreen.knock.title')} actions={actions}>
      <p>{t(isSameVersion ? 'otherScreen.knock.check' : 'otherScreen.knock.otherVersion')}</p>
      <CheckDigits digits={knock.check} />
      {state.stay && <p>{t('otherScreen.knock.replaces')}</p>}
    </Dialog>
  );
}
