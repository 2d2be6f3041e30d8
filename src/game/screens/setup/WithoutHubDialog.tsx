import type { ReactNode } from 'react';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import type { BotName } from '../../bots/bot';
import { isHere, type Setup } from '../../match/setup';

interface WithoutHubDialogProps {
  setup: Setup;
  onPlay(standIn?: BotName): void;
  onClose(): void;
}

/** Asks how to play a set-up that has seats on other devices, when there is no hub. The set-up stays as it is. */
export function WithoutHubDialog({ setup, onPlay, onClose }: WithoutHubDialogProps): ReactNode {
  const { t } = useWords();
  const hensCanPlay = !setup.fox && setup.seats.some(isHere);
  const actions = (
    <>
      {hensCanPlay && (
        <Target look="accent" onActivate={() => onPlay('easy')}>
          {t('game.setup.hensInstead')}
        </Target>
      )}
      <Target look={hensCanPlay ? 'button' : 'accent'} onActivate={() => onPlay()}>
        {t('game.setup.peopleInstead')}
      </Target>
      <Target onActivate={onClose}>{t('common.cancel')}</Target>
    </>
  );
  return <Dialog title={t('game.setup.withoutHub')} onClose={onClose} actions={actions} />;
}
