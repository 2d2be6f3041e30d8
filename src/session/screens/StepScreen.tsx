import { lazy, Suspense, useCallback, useEffect, useMemo, type ReactNode } from 'react';
import { findActivity, STRAND_LADDERS } from '../../activities/catalog';
import type { Activity, BoardLimits } from '../../activities/contract';
import type { Run, RunEvent } from '../../activities/run/run';
import { loadBoards } from '../../activities/runner/boards';
import { Finish } from '../../activities/runner/Finish';
import type { RunControl } from '../../activities/runner/runControl';
import { Runner } from '../../activities/runner/Runner';
import { PATH_ACTIVITIES } from '../../path/playtime';
import { useSettings, useSettingsLayer } from '../../settings/context';
import type { InputMethod } from '../../storage/item';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { openStepOf } from '../advance';
import { isOnPath, shareOfPath } from '../pathStep';
import { turnSettings } from '../turnSettings';
import { PausedDialog } from './PausedDialog';
import styles from './StepScreen.module.css';
import type { Done, SessionControl } from './useSession';

const GameStep = lazy(() => import('./GameStep'));
const TilesStep = lazy(() => import('./real-tiles/TilesStep'));

export interface StepScreenProps {
  control: SessionControl;
  /** The therapist's controls: at the side in landscape, below in portrait. */
  strip?: ReactNode;
  /** The main button once the step is over. */
  done: Done;
  /** Buttons that leave the step, for Pause. A client's Pause has none. */
  exits?: ReactNode;
  /** For an activity on the screen: one more button beside Pause, another Pause, and other buttons at its end. */
  footer?: ReactNode;
  pauseMenu?(run: Run, resume: (event?: RunEvent) => void): ReactNode;
  onward?(run: Run): ReactNode;
  onYard?(): void;
  /** In place of the step's usual screen, where the therapist scores her own goals or a group's real tiles. */
  scoring?: ReactNode;
  /** In place of the screen that ends a run. */
  ending?: ReactNode;
}

function useRunControl({ session, send, playedMs }: SessionControl, activity: Activity): RunControl {
  const { errorless, face, spokenLabels, input } = useSettings();
  const run = session.step?.run as Run | undefined;
  const held = session.holds.length > 0;
  const covered = session.holds.some((why) => why !== 'background');
  const share = isOnPath(session) ? shareOfPath(session) : undefined;

  const fit = useCallback(
    (limits: BoardLimits): void => {
      const numerals = face === 'numerals' || face === 'both';
      const aids = { errorless: errorless === 'on', numerals, spokenLabels: spokenLabels === 'on' };
      send({ kind: 'fit', limits, aids, input });
    },
    [send, errorless, face, spokenLabels, input],
  );
  const commands = useMemo(
    () => ({
      send: (event: RunEvent, method?: InputMethod) => void send({ kind: 'run', event, input: method }),
      pause: () => void send({ kind: 'hold', why: 'pause', on: true }),
    }),
    [send],
  );
  return useMemo(
    () => ({ ...commands, activity, run, fit, held, covered, playedMs, share }),
    [commands, activity, run, fit, held, covered, playedMs, share],
  );
}

function ActivityStep({ activity, ...props }: StepScreenProps & { activity: Activity }): ReactNode {
  const { control, done, exits, footer, pauseMenu, onward, onYard, ending } = props;
  const { session, send } = control;
  const runControl = useRunControl(control, activity);
  const { run } = runControl;
  useSettingsLayer('seat', turnSettings(session, activity));

  function resume(event?: RunEvent): void {
    if (event) runControl.send(event);
    send({ kind: 'hold', why: 'pause', on: false });
  }

  if (run?.finished) {
    return (
      ending ?? (
        <Finish run={run} playtime={isOnPath(session)} onYard={onYard}>
          {onward?.(run) ?? (
            <Target look="accent" onActivate={done.go}>
              <Icon name="next" />
              {done.label}
            </Target>
          )}
        </Finish>
      )
    );
  }
  const paused = run !== undefined && session.holds.includes('pause');
  return (
    <Runner control={runControl} extra={footer}>
      {paused && (pauseMenu?.(run, resume) ?? <PausedDialog onResume={() => resume()}>{exits}</PausedDialog>)}
    </Runner>
  );
}

/** The open step of a session, for a client, a group, a family at home or free play. */
export function StepScreen(props: StepScreenProps): ReactNode {
  const { control, strip, done, exits, scoring } = props;
  const { session } = control;
  const { run, match } = session.step ?? {};
  const onPath = isOnPath(session);
  // A board that fails to load here is tried again when it is drawn.
  useEffect(() => void (onPath && loadBoards(PATH_ACTIVITIES).catch(() => undefined)), [onPath]);
  // On the path each board has its own activity. Any will do until the felt has been measured for the first.
  const activity = findActivity(run?.plan.activity ?? openStepOf(session)?.activity) ?? (onPath && STRAND_LADDERS[0]);
  return (
    <div className={styles.frame}>
      <Suspense fallback={<main />}>
        {scoring ? (
          scoring
        ) : match ? (
          <GameStep control={control} match={match} done={done} exits={exits} />
        ) : run?.medium === 'tiles' ? (
          <TilesStep control={control} run={run} done={done} />
        ) : (
          activity && <ActivityStep {...props} activity={activity} />
        )}
      </Suspense>
      {strip}
    </div>
  );
}
