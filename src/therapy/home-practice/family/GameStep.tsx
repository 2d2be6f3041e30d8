import { useRef, useState, type ReactNode } from 'react';
import type { Match } from '../../../game/match/match';
import { matchFrom, type Setup } from '../../../game/match/setup';
import { turnItem, type TurnReport } from '../../../game/match/turnItem';
import { isFinished } from '../../../game/rules/game';
import { GameView } from '../../../game/screens/GameView';
import { PauseMenu } from '../../../game/screens/play/PauseMenu';
import { newId, seedFrom } from '../../../storage/id';
import type { PlanStep } from '../../../storage/records/plan';
import { localTimestamp } from '../../../storage/time';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { setupOf, supportsOf } from '../../../session/gameStep';
import { usualStep } from '../../../session/steps';
import type { StepProps } from './ActivityStep';

/** Nobody times a game at home, so a step in minutes is one round. */
function setupAtHome(step: PlanStep): Setup {
  const length = step.length.unit === 'rounds' ? step.length : usualStep(step.activity).length;
  return setupOf({ ...step, length }, [{ name: '', supports: supportsOf(step.dials) }]);
}

export default function GameStep({ step, onProgress, onLeave }: StepProps): ReactNode {
  const { t, text } = useWords();
  const [match, setMatch] = useState(() => matchFrom(setupAtHome(step), seedFrom(), text));
  const [runId] = useState(newId);
  const turns = useRef(0);

  function noteTurn(report: TurnReport): void {
    const index = turns.current++;
    const item = turnItem(report, { id: `${runId}-${index}`, runId, index, time: localTimestamp() });
    onProgress({ items: [item], ms: report.ms });
  }

  function change(next: Match): void {
    setMatch(next);
    if (isFinished(next.game)) onProgress({ done: true });
  }

  const exit = (
    <Target onActivate={onLeave}>
      <Icon name="back" />
      {t('practice.family.toPlan')}
    </Target>
  );
  return (
    <GameView
      match={match}
      onChange={change}
      onTurn={noteTurn}
      onDone={onLeave}
      doneLabel={t('practice.family.toPlan')}
      exits={!isFinished(match.game) && exit}
      menu={(controls) => <PauseMenu {...controls}>{exit}</PauseMenu>}
    />
  );
}
