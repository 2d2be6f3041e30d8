import { useState, type ReactNode } from 'react';
import { linkSecretOf } from '../../remote/channel/secrets';
import { isDown } from '../../remote/connection';
import { CheckDigits } from '../../remote/inviting/CheckDigits';
import { InviteLink } from '../../remote/inviting/InviteLink';
import { LinkToScan } from '../../remote/inviting/LinkToScan';
import { Icon } from '../../ui/art/Icon';
import { CopyButton } from '../../ui/CopyButton';
import { Dialog } from '../../ui/Dialog';
import { addressForOthers } from '../../ui/hubInfo';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { DoneText, ProblemText } from '../data/Messages';
import { KeyForm } from '../lock/OpenLockForm';
import { useDraft } from '../lock/useDraft';
import { useLock } from '../lock/useLock';
import { Aside } from '../workspace/Panel';
import { deviceLink } from './links';
import styles from './sync.module.css';
import { newOffer, OFFER_MINUTES, useOffer, type Offer } from './useOffer';

function ShownLink({ link }: { link: string }): ReactNode {
  const { t } = useWords();
  return (
    <LinkToScan link={link} label={t('sync.add.qr')}>
      <p>{t('sync.add.how', { minutes: OFFER_MINUTES })}</p>
      <Aside>{t('sync.add.inApp')}</Aside>
      <InviteLink link={link} />
    </LinkToScan>
  );
}

interface OfferDialogProps {
  offer: Offer;
  onAdded(name: string): void;
  onAgain(): void;
  onClose(): void;
}

function OfferDialog({ offer, onAdded, onAgain, onClose }: OfferDialogProps): ReactNode {
  const { t } = useWords();
  const { state, isOver, knocks, isAdmitting, problem, admit, turnAway, withdraw } = useOffer(offer, onAdded);
  const link = deviceLink(addressForOthers(), linkSecretOf(offer.hosting));
  const knock = isOver ? undefined : knocks[0];
  const trouble = problem ?? (state && isDown(state.line) && !isOver ? 'offline' : undefined);
  const problemText = trouble && <ProblemText>{t(`sync.turned.${trouble}`)}</ProblemText>;
  function close(): void {
    withdraw();
    onClose();
  }

  if (knock) {
    return (
      <Dialog
        key={knock.id}
        title={t('sync.add.question')}
        onClose={isAdmitting ? undefined : close}
        actions={
          <>
            <Target disabled={isAdmitting} onActivate={() => turnAway(knock)}>
              {t('sync.add.refuse')}
            </Target>
            <Target deliberate look="accent" data-admit="" onActivate={() => admit(knock)}>
              {t(isAdmitting ? 'lock.working' : 'sync.add.admit')}
            </Target>
          </>
        }
      >
        <CheckDigits digits={knock.check} />
        <p className={styles.wraps}>{t('sync.add.knock', { name: knock.hello.name })}</p>
        {problemText}
      </Dialog>
    );
  }
  return (
    <Dialog
      wide={!isOver}
      title={t('sync.add.open')}
      onClose={close}
      unsaved={false}
      actions={
        <>
          <Target onActivate={close}>{t('common.cancel')}</Target>
          {isOver && (
            <Target look="accent" onActivate={onAgain}>
              {t('sync.add.again')}
            </Target>
          )}
          {!isOver && state?.ready && <CopyButton link={link} />}
        </>
      }
    >
      {problemText}
      {isOver && <p role="status">{t('sync.add.over')}</p>}
      {!isOver && (state?.ready ? <ShownLink link={link} /> : !trouble && <p role="status">{t('lock.working')}</p>)}
    </Dialog>
  );
}

/** The new device gets the caseload's key, so a PIN that someone has seen is not enough. */
export function AddDevice(): ReactNode {
  const { t } = useWords();
  const lock = useLock();
  const [proving, setProving] = useState(false);
  const [offer, setOffer] = useDraft<Offer | undefined>('device-offer', undefined);
  const [added, setAdded] = useState<string>();
  function prove(): void {
    setAdded(undefined);
    setOffer(undefined);
    setProving(true);
  }
  function offerLink(): void {
    setProving(false);
    setOffer(newOffer());
  }
  return (
    <>
      {added !== undefined && <DoneText>{t('sync.add.done', { name: added })}</DoneText>}
      <Row>
        <Target look="accent" onActivate={prove}>
          <Icon name="plus" />
          {t('sync.add.open')}
        </Target>
      </Row>
      {proving && lock && (
        <Dialog title={t('sync.add.open')} onClose={() => setProving(false)} unsaved={false}>
          <KeyForm lock={lock} submit={t('lock.make.next')} onKey={offerLink} onCancel={() => setProving(false)}>
            <p>{t('sync.add.prove')}</p>
          </KeyForm>
        </Dialog>
      )}
      {offer && (
        <OfferDialog
          offer={offer}
          onAdded={(name) => {
            setOffer(undefined);
            setAdded(name);
          }}
          onAgain={prove}
          onClose={() => setOffer(undefined)}
        />
      )}
    </>
  );
}
