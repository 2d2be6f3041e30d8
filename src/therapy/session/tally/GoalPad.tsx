import type { ReactNode } from 'react';
import { THERAPIST_CUES } from '../../../activities/run/run';
import { Timer } from '../../../activities/runner/Timer';
import { msOnClock, tallyOf, waitingCues, type GoalTally } from '../../../session/ownTally';
import type { SessionControl } from '../../../session/screens/useSession';
import type { OwnGoal, Seat, Tap } from '../../../session/session';
import type { Item } from '../../../storage/item';
import { ASSISTANCE } from '../../../storage/measures';
import { ownMeasureOf } from '../../../storage/ownGoal';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWriter } from '../../wording/useWriter';
import { Fraction, ScoreButtons, Times } from './Columns';
import styles from './tally.module.css';

interface MeasureProps {
  tally: GoalTally;
  keyed: boolean;
  now(): number;
  tap(tap: Tap): void;
}

const NOTHING_YET = '–';

function Trials({ tally: { outcomes }, keyed, tap }: MeasureProps): ReactNode {
  return (
    <>
      <Fraction outcomes={outcomes} />
      <ScoreButtons keypad outcomes={outcomes} keyed={keyed} onScore={(score) => tap({ kind: 'trial', score })} />
    </>
  );
}

function Count({ tally: { figure }, keyed, tap }: MeasureProps): ReactNode {
  const { t } = useWriter();
  return (
    <>
      <output className={styles.figure}>{figure ?? NOTHING_YET}</output>
      <div className={styles.buttons} data-count="">
        <Target
          look="accent"
          keypad
          label={t('session.trial.more')}
          hotkey={keyed ? '1' : undefined}
          onActivate={() => tap({ kind: 'count', by: 1 })}
        >
          <Icon name="plus" />
        </Target>
        <Target
          keypad
          label={t('session.trial.fewer')}
          hotkey={keyed ? '2' : undefined}
          disabled={figure === undefined}
          onActivate={() => tap({ kind: 'undo' })}
        >
          <Icon name="minus" />
        </Target>
      </div>
    </>
  );
}

function Time({ tally: { figure, tries, clock }, keyed, now, tap }: MeasureProps): ReactNode {
  const { t, number } = useWriter();
  const seconds = (value = 0): string => t('clinic.units.seconds', { value: number(value, 1) });
  return (
    <>
      {clock ? (
        <Timer className={styles.figure} read={() => msOnClock(clock, now())} />
      ) : (
        <output className={styles.figure}>{figure === undefined ? NOTHING_YET : seconds(tries.at(-1)?.value)}</output>
      )}
      <div className={styles.buttons}>
        <Target look="accent" hotkey={keyed ? '1' : undefined} onActivate={() => tap({ kind: 'clock' })}>
          <Icon name={clock ? 'pause' : 'play'} />
          {t(clock ? 'tally.stop' : 'tally.start')}
        </Target>
      </div>
      <p className={styles.aside}>
        {figure !== undefined && t('tally.mean', { count: tries.length, mean: seconds(figure) })}
      </p>
    </>
  );
}

function Assistance({ tally: { figure, tries }, keyed, tap }: MeasureProps): ReactNode {
  const { t } = useWriter();
  const most = ASSISTANCE[figure ?? -1];
  return (
    <>
      <output className={styles.aside}>
        {most ? t('tally.most', { level: t(`clinic.assistance.${most}`) }) : t('tally.howMuchHelp')}
      </output>
      <div className={styles.buttons} data-levels="">
        {ASSISTANCE.map((name, level) => (
          <Target
            key={name}
            keypad
            look={level === figure ? 'accent' : 'button'}
            hotkey={keyed ? `${level + 1}` : undefined}
            onActivate={() => tap({ kind: 'assistance', level })}
          >
            <span className={styles.level}>{t(`clinic.assistance.${name}`)}</span>
            <Times count={tries.filter(({ value }) => value === level).length} />
          </Target>
        ))}
      </div>
    </>
  );
}

const MEASURES = { accuracy: Trials, 'own-count': Count, 'own-time': Time, 'own-assistance': Assistance };

interface GoalPadProps {
  control: SessionControl;
  seat: Seat;
  goal: OwnGoal;
  /** The keys act on this goal. */
  keyed: boolean;
  onTap(): void;
}

/** One goal's figure so far, and the buttons that score it. */
export function GoalPad({ control: { session, send, now }, seat, goal, keyed, onTap }: GoalPadProps): ReactNode {
  const { t } = useWriter();
  const tally = tallyOf(seat, goal);
  const Measure = MEASURES[ownMeasureOf(goal)];
  const untouched = tally.tries.length === 0 && !tally.clock;
  function tap(given: Tap): void {
    send({ kind: 'tally', seat: seat.number, goal: goal.activity, tap: given });
    onTap();
  }
  return (
    <>
      <Measure tally={tally} keyed={keyed} now={now} tap={tap} />
      {Measure === Count ? (
        <Target hotkey={keyed ? '3' : undefined} disabled={!untouched} onActivate={() => tap({ kind: 'count', by: 0 })}>
          {t('tally.none')}
        </Target>
      ) : (
        <Target keypad hotkey={keyed ? 'u' : undefined} disabled={untouched} onActivate={() => tap({ kind: 'undo' })}>
          <Icon name="undo" />
          {t('tally.undo')}
        </Target>
      )}
      <WaitingCues cues={waitingCues(session, seat, goal)?.cues} tap={tap} />
    </>
  );
}

/** The cues that the goal's next try will carry. A tap takes them back. */
function WaitingCues({ cues, tap }: Pick<MeasureProps, 'tap'> & { cues: Item['cues'] | undefined }): ReactNode {
  const { t } = useWriter();
  if (!cues) return null;
  const given = THERAPIST_CUES.filter((cue) => cues[cue] > 0).map((cue) => `${t(`session.strip.${cue}`)} ${cues[cue]}`);
  const text = given.join(', ');
  return (
    <Target
      className={styles.waiting}
      label={t('tally.dropCues', { cues: text })}
      onActivate={() => tap({ kind: 'drop-cues' })}
    >
      {t('tally.nextTry', { cues: text })}
      <Icon name="close" />
    </Target>
  );
}
