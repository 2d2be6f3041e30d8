import { useState, type ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { CopyButton } from '../../../ui/CopyButton';
import { Dialog } from '../../../ui/Dialog';
import type { SaveOutcome } from '../../../ui/files/useSaveFile';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { DoneText, ProblemText } from '../../data/Messages';
import { FILE_LIMIT, type HomePlan } from '../links/formats';
import { resultsParcel } from '../links/links';
import { thisAddress } from '../links/publicAddress';
import { ShareFileButton } from '../ShareFileButton';
import { daysThatFit } from './days';
import { keptDays, markSent, unsentDates } from './diary';

/** In bytes, for the fields that come before the days. */
const HEADER_ROOM = 1000;

/** Days count as sent when the share sheet says so, or the family does: a copy or a download may go nowhere. */
export function SendResultsDialog({ plan, onClose }: { plan: HomePlan; onClose(): void }): ReactNode {
  const { t } = useWords();
  const [kept] = useState(() => daysThatFit(keptDays(plan.id), FILE_LIMIT - HEADER_ROOM));
  const [{ link, fits }] = useState(() =>
    resultsParcel(thisAddress(), { assignmentId: plan.id, days: kept.map(({ day }) => day) }, plan.key),
  );
  const isAllSent = unsentDates(plan.id).length === 0;
  const [handedOver, setHandedOver] = useState(false);
  const [sheetFailed, setSheetFailed] = useState(false);
  const short = fits === 'textMessage';
  const sharesLink = short && typeof navigator.share === 'function' && !sheetFailed;

  function sent(): void {
    const marks = kept.map(({ mark }) => mark);
    markSent(plan.id, marks);
    onClose();
  }

  function shareLink(): void {
    // As text, since an app that is given an address may shorten it or fetch it.
    navigator.share({ text: link }).then(sent, (error: Error) => setSheetFailed(error.name === 'NotAllowedError'));
  }

  function fileDone(outcome: SaveOutcome): void {
    if (outcome === 'shared') sent();
    else if (outcome === 'downloaded') setHandedOver(true);
  }

  const file = <ShareFileButton name="results" link={link} main={!short} onDone={fileDone} />;
  const actions = (
    <>
      <Target onActivate={onClose}>{t('common.close')}</Target>
      {handedOver && (
        <Target onActivate={sent}>
          <Icon name="check" />
          {t('practice.family.iSent')}
        </Target>
      )}
    </>
  );
  return (
    <Dialog title={t('practice.family.send')} onClose={onClose} actions={actions}>
      {isAllSent && <DoneText>{t('practice.family.sentAlready')}</DoneText>}
      {!(isAllSent && short) && <p>{t(`practice.family.sendBy.${fits}`)}</p>}
      {sheetFailed && <ProblemText>{t('practice.family.noSheet')}</ProblemText>}
      {sharesLink && (
        <Target look="accent" onActivate={shareLink}>
          <Icon name="share" />
          {t('practice.family.shareLink')}
        </Target>
      )}
      {!short && file}
      {fits !== 'file' && <CopyButton link={link} main={short && !sharesLink} onCopy={() => setHandedOver(true)} />}
      {short && file}
      <p>
        {t('practice.family.sendAgain')} {t(plan.key ? 'practice.family.encrypted' : 'practice.family.notEncrypted')}
      </p>
    </Dialog>
  );
}
