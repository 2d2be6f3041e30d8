import { useRef, useState, type ReactNode } from 'react';
import { isBotName } from '../../../game/bots/bot';
import type { Match } from '../../../game/match/match';
import { FIRST_SETUP, matchFrom, withSeat, type Setup } from '../../../game/match/setup';
import { turnItem, type TurnReport } from '../../../game/match/turnItem';
import { isFinished } from '../../../game/rules/game';
import { isPresetName, RULE_VALUES } from '../../../game/rules/houseRules';
import { GameView } from '../../../game/screens/GameView';
import { PauseMenu } from '../../../game/screens/play/PauseMenu';
import { newId, seedFrom } from '../../../storage/id';
import type { PlanStep } from '../../../storage/records/plan';
import { localTimestamp } from '../../../storage/time';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import type { StepProps } from './ActivityStep';

/** One person against one bot. */
function setupOf({ dials, length }: PlanStep): Setup {
  const [preset, bot] = [String(dials?.rules), String(dials?.bot)];
  const rounds = RULE_VALUES.rounds.findLast((count) => length.unit === 'rounds' && count <= length.amount) ?? 1;
  return {
    ...FIRST_SETUP,
    ...(isPresetName(preset) && { preset }),
    changes: { rounds },
    seats: withSeat(withSeat([]), isBotName(bot) ? bot : 'easy'),
  };
}

export default function GameStep({ step, onProgress, onLeave }: StepProps): ReactNode {
  const { t, text } = useWords();
  const [match, setMatch] = useState(() => matchFrom(setupOf(step), seedFrom(), text));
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
