import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { TherapistCue } from '../../../activities/run/run';
import { isPerson, seatWithScreen, type Match } from '../../../game/match/match';
import { matchFrom } from '../../../game/match/setup';
import { turnItem, type TurnReport } from '../../../game/match/turnItem';
import { isFinished, lastRound } from '../../../game/rules/game';
import { GameView } from '../../../game/screens/GameView';
import { PauseMenu, type MenuControls } from '../../../game/screens/play/PauseMenu';
import { readMatch, writeMatch } from '../../../game/screens/saved';
import { newId } from '../../../storage/id';
import type { SessionItem } from '../../../storage/records/session';
import { localTimestamp } from '../../../storage/time';
import { useWords } from '../../../words/useWords';
import { ownHens } from '../../clients/ownHens';
import { setupOf, supportsOf } from '../../../session/gameStep';
import { Frame } from '../Frame';
import { bookmarkGame, readBookmark } from '../sitting';
import { cuesGiven, NO_CUES, withCue } from '../strip/cueCounts';
import { Strip } from '../strip/Strip';
import { useSitting } from '../useSitting';
import { useCueLog } from './useCueLog';
import { useStepClock, useStepStart, type StepProps } from './useStep';

const FRESH_TURN = { cues: NO_CUES, counted: true };

function renamed(match: Match, nameOf: (seat: number) => string | undefined): Match {
  const players = match.game.players.map((player, seat) => ({ ...player, name: nameOf(seat) ?? player.name }));
  return { ...match, game: { ...match.game, players } };
}

/** Makes the round on the table the game's last. */
function endingNow(match: Match): Match {
  const { game } = match;
  return { ...match, game: { ...game, rules: { ...game.rules, rounds: game.rounds.length } } };
}

/** The game's own Pause, which stops the step's clock too. */
function TimedPause({ onPaused, ...controls }: MenuControls & { onPaused(paused: boolean): void }): ReactNode {
  useEffect(() => {
    onPaused(true);
    return () => onPaused(false);
  }, [onPaused]);
  return <PauseMenu {...controls} />;
}

/** Chicken Foot, alone against a hen or as a group. Each turn is one measured item in its player's record. */
export default function GameStep(props: StepProps): ReactNode {
  const { at, step } = props;
  const { t, text } = useWords();
  const { members, file, changeStep } = useSitting();
  const { earlier, seed } = useStepStart(props);
  const [match, setMatch] = useState(() => {
    const { game } = readBookmark();
    const kept = game?.step === at ? readMatch(game.match) : undefined;
    if (kept) return renamed(kept, (seat) => members[seat]?.client.name);
    const hens = ownHens(members.map(({ client }) => client));
    const people = members.map(({ client, record }, seat) => {
      const supports = supportsOf(record.steps[at]?.dials);
      const settings = { ...client.settings, ...supports.settings };
      return { name: client.name, hen: hens[seat], supports: { ...supports, settings } };
    });
    return matchFrom(setupOf(step, people), seed, text);
  });
  const [runId] = useState(newId);
  const [held, setHeld] = useState(false);
  const [paused, setPaused] = useState(false);
  const [turns, setTurns] = useState(earlier);
  const [open, setOpen] = useState(FRESH_TURN);
  const filed = useRef(0);
  const clock = useStepClock(props, !held && !paused && !isFinished(match.game));
  const logCue = useCueLog(props);

  function change(changed: Match): void {
    const timeUp = step.length.unit === 'minutes' && clock.read() >= step.length.amount * 60_000;
    const next = timeUp && lastRound(changed.game).ending ? endingNow(changed) : changed;
    setMatch(next);
    const nameless = renamed(next, (seat) => members[seat] && String(seat + 1));
    bookmarkGame({ step: at, match: writeMatch(nameless) });
    if (isFinished(next.game)) changeStep(at, { status: 'done' });
  }

  function keep(item: SessionItem): void {
    file(item);
    setTurns((last) => [...last.filter(({ id }) => id !== item.id), item]);
  }

  function noteTurn(report: TurnReport): void {
    const index = filed.current++;
    const filing = { id: `${runId}-${index}`, runId, index, time: localTimestamp(), cues: open.cues };
    keep({ ...turnItem(report, filing), counted: open.counted, step: at });
    setOpen(FRESH_TURN);
  }

  const seat = seatWithScreen(match);
  const round = lastRound(match.game);
  const own = turns.filter((turn) => turn.seat === seat);
  // While a hen moves, the therapist means the turn that has just ended.
  const ended = round.ending || !isPerson(match, round.turn) ? own.at(-1) : undefined;

  function giveCue(cue: TherapistCue): void {
    logCue(cue, seat);
    if (ended) keep({ ...ended, cues: withCue(ended.cues, cue) });
    else setOpen((last) => ({ ...last, cues: withCue(last.cues, cue) }));
  }

  const strip = (
    <Strip
      seat={seat}
      cues={cuesGiven([...own, open])}
      onCue={giveCue}
      uncounted={!(ended ?? open).counted}
      onDontCount={() =>
        ended ? keep({ ...ended, counted: !ended.counted }) : setOpen({ ...open, counted: !open.counted })
      }
      onHold={setHeld}
      onStop={clock.save}
      onEndStep={clock.close}
    />
  );
  return (
    <Frame strip={strip}>
      <GameView
        match={match}
        onChange={change}
        onTurn={noteTurn}
        held={held}
        menu={(controls) => <TimedPause {...controls} onPaused={setPaused} />}
        onDone={clock.close}
        doneLabel={t('runner.next')}
      />
    </Frame>
  );
}
