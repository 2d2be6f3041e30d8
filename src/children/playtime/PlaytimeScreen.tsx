import { useEffect, useState, type ReactNode } from 'react';
import { PausedDialog } from '../../session/screens/PausedDialog';
import { StepScreen } from '../../session/screens/StepScreen';
import { useSession, type SessionControl } from '../../session/screens/useSession';
import type { OpenSession } from '../../session/session';
import { useSettings } from '../../settings/context';
import { newId, seedFrom } from '../../storage/id';
import { useCurrentPlayer } from '../../storage/players';
import { playtimesOf, savePlaytime, type Playtime } from '../../storage/playtimes';
import type { Player } from '../../storage/records/player';
import { localTimestamp } from '../../storage/time';
import { goTo, readQuery } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Loading } from '../../ui/Loading';
import { useRead } from '../../ui/useRead';
import { useWords } from '../../words/useWords';
import { Bedtime } from './Bedtime';
import { editOf, lastMovedAt, nextPlaytime } from './playtimes';

/** Long enough for a slow scan to come round several times. */
const AWAY_MS = 3 * 60_000;

function keep(before: OpenSession, after: OpenSession): void {
  const edit = editOf(before, after);
  if (edit) void savePlaytime(edit);
}

/** A tablet that was put down must not count the afternoon as play. */
function usePauseWhenAway({ session, send }: SessionControl): void {
  const run = session.step?.run;
  const beat = run?.medium === 'screen' && !run.finished && session.holds.length === 0 ? run.beat : undefined;
  useEffect(() => {
    if (beat === undefined) return;
    const timer = setTimeout(() => send({ kind: 'hold', why: 'pause', on: true }), AWAY_MS);
    return () => clearTimeout(timer);
  }, [beat, send]);
}

interface PlayingProps {
  player: Player;
  playtimes: readonly Playtime[];
}

function Playing({ player, playtimes }: PlayingProps): ReactNode {
  const { t } = useWords();
  const playful = useSettings().look === 'playful';
  const control = useSession(
    () =>
      nextPlaytime(player, playtimes, {
        visit: newId(),
        seed: seedFrom(readQuery().get('seed')),
        startedAt: localTimestamp(),
      }),
    keep,
  );
  usePauseWhenAway(control);
  // A playtime ends with its day, or when a grown-up moves the player in another tab.
  const [movedAt] = useState(() => lastMovedAt(player));
  const isOvertaken = control.session.lapsed || lastMovedAt(player) !== movedAt;
  const wayOut = playful ? '/yard' : '/';
  useEffect(() => {
    if (isOvertaken) goTo(wayOut, { replace: true });
  }, [isOvertaken, wayOut]);

  const out = {
    label: t(playful ? 'playtime.say.toYard' : 'common.home'),
    go: () => goTo(wayOut, { replace: true }),
  };
  return (
    <StepScreen
      control={control}
      done={out}
      ending={playful ? <Bedtime /> : undefined}
      pauseMenu={(_, resume) => (
        <PausedDialog onResume={() => resume()}>
          <Target onActivate={out.go}>
            <Icon name="home" />
            {out.label}
          </Target>
        </PausedDialog>
      )}
    />
  );
}

/** `#/path`: the next playtime of the player whose turn it is. */
export default function PlaytimeScreen(): ReactNode {
  const player = useCurrentPlayer();
  const playtimes = useRead(() => playtimesOf(player.id));
  return playtimes ? <Playing player={player} playtimes={playtimes} /> : <Loading />;
}
