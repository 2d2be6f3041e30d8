import { useState, type CSSProperties, type ReactNode } from 'react';
import { openGoals, tallyOf } from '../../../session/ownTally';
import type { SessionControl } from '../../../session/screens/useSession';
import type { OwnGoal, Seat } from '../../../session/session';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { buttonName, fullName } from '../../wording/ownNames';
import { Columns, SeatColumn, SeatName } from './Columns';
import { DoneButton } from './DoneButton';
import { GoalPad } from './GoalPad';
import styles from './tally.module.css';
import { useNextKey } from './useNextKey';

/** More goals than this are never side by side. */
const MOST_IN_VIEW = 4;

interface Choice {
  shown(seat: Seat): OwnGoal | undefined;
  /** The seat that the keys act on, and whether that is to be marked. */
  keyed: Seat | undefined;
  marked: boolean;
  choose(seat: Seat, goal: OwnGoal): void;
}

/** Which goal each client has in front of the therapist. */
function useChoice({ session }: SessionControl): Choice {
  const [chosen, setChosen] = useState<{ last?: number; goals: Record<number, string> }>({ goals: {} });
  const pads = session.seats.flatMap((seat) => openGoals(session, seat).map((goal) => ({ seat, goal })));
  function shown(seat: Seat): OwnGoal | undefined {
    const goals = openGoals(session, seat);
    return goals.find(({ activity }) => activity === chosen.goals[seat.number]) ?? goals[0];
  }
  const choose = ({ number }: Seat, { activity }: OwnGoal): void =>
    setChosen(({ goals }) => ({ last: number, goals: { ...goals, [number]: activity } }));
  const keyed = (pads.find(({ seat }) => seat.number === chosen.last) ?? pads[0])?.seat;
  const marked = useNextKey(() => {
    const next = pads[pads.findIndex(({ seat, goal }) => seat === keyed && goal === shown(seat)) + 1] ?? pads[0];
    if (next) choose(next.seat, next.goal);
  });
  return { shown, keyed, marked, choose };
}

interface PartProps {
  control: SessionControl;
  seat: Seat;
  choice: Choice;
}

/** A tick shows which goals have been scored today, and a clock which are being timed. */
function GoalSwitch({ control, seat, choice }: PartProps): ReactNode {
  const { t } = useWords();
  const goals = openGoals(control.session, seat);
  return (
    <div className={styles.switch} role="group" aria-label={t('tally.whichGoal')}>
      {goals.map((goal) => {
        const { tries, clock } = tallyOf(seat, goal);
        return (
          <Target
            key={goal.activity}
            look="bare"
            title={goal.wording}
            selected={goal === choice.shown(seat)}
            onActivate={() => choice.choose(seat, goal)}
          >
            <bdi>{buttonName(goal, goals)}</bdi>
            {(clock || tries.length > 0) && <Icon name={clock ? 'play' : 'check'} />}
          </Target>
        );
      })}
    </div>
  );
}

function Pad({ control, seat, choice, goal }: PartProps & { goal: OwnGoal }): ReactNode {
  const keyed = seat === choice.keyed && goal === choice.shown(seat);
  return <GoalPad control={control} seat={seat} goal={goal} keyed={keyed} onTap={() => choice.choose(seat, goal)} />;
}

/** One client's goals: side by side where there is room, and otherwise one at a time. */
function Alone(props: PartProps): ReactNode {
  const { t } = useWords();
  const { control, seat, choice } = props;
  const goals = openGoals(control.session, seat);
  if (goals.length === 0) return <p className={styles.none}>{t('tally.noGoals')}</p>;
  return (
    <div className={styles.alone} data-fits={goals.length <= MOST_IN_VIEW || undefined}>
      {goals.length > 1 && <GoalSwitch {...props} />}
      <Columns count={goals.length}>
        {goals.map((goal) => {
          const shown = goal === choice.shown(seat);
          return (
            <div
              key={goal.activity}
              role="group"
              className={styles.card}
              aria-label={fullName(goal, goals)}
              data-shown={shown || undefined}
              data-marked={(shown && choice.marked) || undefined}
            >
              <div className={styles.goal}>
                {goal.name && <h2 dir="auto">{goal.name}</h2>}
                {goal.wording && (
                  <p dir="auto" title={goal.wording}>
                    {goal.wording}
                  </p>
                )}
              </div>
              <Pad {...props} goal={goal} />
            </div>
          );
        })}
      </Columns>
    </div>
  );
}

function InGroup(props: PartProps): ReactNode {
  const { t } = useWords();
  const { control, seat, choice } = props;
  const goal = choice.shown(seat);
  return (
    <SeatColumn seat={seat} seats={control.session.seats} marked={choice.marked && seat === choice.keyed}>
      {goal ? (
        <>
          <GoalSwitch {...props} />
          <Pad key={goal.activity} {...props} goal={goal} />
        </>
      ) : (
        <p className={styles.none}>{t('tally.noGoals')}</p>
      )}
    </SeatColumn>
  );
}

/** The step in which the therapist tallies her own goals, for one client or a group. */
export default function OwnStep({ control }: { control: SessionControl }): ReactNode {
  const { t } = useWords();
  const { session } = control;
  const { seats } = session;
  const [first, second] = seats;
  const choice = useChoice(control);
  const most = Math.max(...seats.map((seat) => openGoals(session, seat).length));
  return (
    <main
      className={styles.screen}
      data-tally=""
      data-unscanned=""
      data-size="standard"
      style={{ '--goals': most } as CSSProperties}
    >
      <div className={styles.bar}>
        <h1 className={second ? undefined : 'visually-hidden'}>{t('tally.name')}</h1>
        {!second && <SeatName seat={first} seats={seats} />}
        <DoneButton control={control} />
      </div>
      {second ? (
        <Columns count={seats.length}>
          {seats.map((seat) => (
            <InGroup key={seat.number} control={control} seat={seat} choice={choice} />
          ))}
        </Columns>
      ) : (
        <Alone control={control} seat={first} choice={choice} />
      )}
    </main>
  );
}
