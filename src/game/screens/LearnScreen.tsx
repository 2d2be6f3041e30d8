import { useState, type ReactNode } from 'react';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { lessonMatch, lessonPrompt } from '../match/lesson';
import type { Match } from '../match/match';
import { GameView } from './GameView';
import { PauseMenu } from './play/PauseMenu';

/** The first game. It is never saved, so it leaves a game in progress alone. */
export default function LearnScreen(): ReactNode {
  const { t } = useWords();
  const deal = (): Match => lessonMatch(t('game.player', { number: 1 }), t('game.hens.white.name'));
  const [match, setMatch] = useState(deal);
  const [attempt, setAttempt] = useState(0);
  const leave = (): void => goTo('/new-game');

  function restart(): void {
    setMatch(deal());
    setAttempt(attempt + 1);
  }

  const exits = (
    <>
      <Target onActivate={restart}>
        <Icon name="again" />
        {t('game.lesson.again')}
      </Target>
      <Target onActivate={() => goTo('/')}>
        <Icon name="home" />
        {t('common.home')}
      </Target>
    </>
  );
  return (
    <GameView
      key={attempt}
      match={match}
      onChange={setMatch}
      lesson={{ prompt: lessonPrompt, onSkip: leave }}
      menu={(controls) => (
        <PauseMenu {...controls}>
          <Target onActivate={leave}>
            <Icon name="skip" />
            {t('game.lesson.skip')}
          </Target>
          {exits}
        </PauseMenu>
      )}
      onDone={leave}
      doneLabel={t('game.lesson.done')}
      exits={exits}
    />
  );
}
