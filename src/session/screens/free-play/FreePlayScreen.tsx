import { useEffect, useState, type ReactNode } from 'react';
import { useParams } from 'wouter';
import { findActivity } from '../../../activities/catalog';
import type { Activity } from '../../../activities/contract';
import { SeatedHens } from '../../../activities/hen-race/SeatedHens';
import { linkedId, partsOfId } from '../../../activities/ids';
import { dialsOf, sameGrade, stepGrade } from '../../../activities/run/grade';
import { levelFound } from '../../../activities/run/progress';
import type { Grade, Run } from '../../../activities/run/run';
import { FooterButton } from '../../../activities/runner/Footer';
import { useSettings } from '../../../settings/context';
import { newId, seedFrom } from '../../../storage/id';
import { allPlayers, currentPlayer } from '../../../storage/players';
import { goTo, useQuery } from '../../../ui/address';
import { Icon } from '../../../ui/art/Icon';
import { Toggle } from '../../../ui/fields/Options';
import { Target } from '../../../ui/input/Target';
import { Loading } from '../../../ui/Loading';
import { Notice } from '../../../ui/Notice';
import { playerName } from '../../../ui/PlayerPicture';
import { useWords } from '../../../words/useWords';
import { WithAllWords } from '../../../words/WordsProvider';
import { gradeOfSeat } from '../../activityStep';
import { earnedGrade, firstLevelAt, freeSession, linkedPlay, namesGrade, type FreePlay } from '../../freePlay';
import type { OpenSession, Seat } from '../../session';
import { StepScreen } from '../StepScreen';
import { useSession } from '../useSession';
import { PauseMenu } from './PauseMenu';
import { recall, recallTogether, remember, rememberTogether } from './remembered';

const goHome = (): void => goTo('/');
const isRace = ({ id }: Activity): boolean => id === 'hen-race';

function gradesOf(run: Run): FreePlay['grades'] {
  return [gradeOfSeat(run, 0), ...run.seats.slice(1).map(({ number }) => gradeOfSeat(run, number))];
}

interface FreeRunProps {
  activity: Activity;
  start(): OpenSession;
  keep(before: OpenSession, after: OpenSession): void;
  /** A grown-up has set the level and the dials. */
  onGraded(grade: Grade, run: Run): void;
  onRestart(play: FreePlay): void;
}

/** One run outside a session, from its first board to its finish screen. */
function FreeRun({ activity, start, keep, onGraded, onRestart }: FreeRunProps): ReactNode {
  const { t } = useWords();
  const { look } = useSettings();
  const control = useSession(start, keep);
  const alone = control.session.seats.length === 1;
  const restart = ({ automatic }: Run, grades: readonly [Grade, ...Grade[]]): void =>
    onRestart({ grades, automatic, example: false });

  function freePlayButton(run: Run): ReactNode {
    const dial = activity.freePlayDial;
    if (!dial) return null;
    const { level, changes } = run.grade;
    const free = dialsOf(activity, run.grade)[dial] === true;
    return (
      <Target selected={free} onActivate={() => restart(run, [{ level, changes: { ...changes, [dial]: !free } }])}>
        <Icon name={free ? 'check' : 'grid'} />
        {t('runner.free')}
      </Target>
    );
  }

  function onward(run: Run): ReactNode {
    const found = levelFound(run);
    const grades = found ? ([{ level: found }] as const) : gradesOf(run);
    const harder = stepGrade(activity, grades[0], 1);
    return (
      <>
        <Target look="accent" onActivate={() => restart(run, grades)}>
          <Icon name={found ? 'play' : 'again'} />
          {found ? t('runner.level', { level: found }) : t('common.again')}
        </Target>
        {harder.level !== grades[0].level && alone && (
          <Target onActivate={() => restart(run, [harder])}>
            <Icon name="harder" />
            {t('runner.harder')}
          </Target>
        )}
        {freePlayButton(run)}
        <Target onActivate={goHome}>
          <Icon name="home" />
          {t('common.home')}
        </Target>
      </>
    );
  }

  const automatic = (run: Run): ReactNode => (
    <Toggle
      label={t('runner.automatic')}
      on={run.automatic}
      onChange={(on) => control.send({ kind: 'run', event: { kind: 'automatic', on } })}
    />
  );
  const toTogether = {
    grownUp: look === 'playful',
    onActivate: () => goTo(isRace(activity) ? '/together/hen-race' : '/together'),
  };
  const together = activity.sharing && alone && (
    <FooterButton icon="people" data-spare="" label={t('runner.together')} {...toTogether} />
  );
  const togetherInMenu = (
    <Target {...toTogether}>
      <Icon name="people" />
      {t('runner.together')}
    </Target>
  );
  return (
    <StepScreen
      control={control}
      done={{ label: t('common.home'), go: goHome }}
      footer={together}
      onward={onward}
      onYard={() => goTo('/yard')}
      pauseMenu={(run, resume) => (
        <PauseMenu
          run={run}
          onResume={(event) => {
            resume(event);
            if (event?.kind === 'grade' && alone) onGraded(event.grade, run);
          }}
          options={alone && automatic(run)}
          spare={together && togetherInMenu}
        >
          {freePlayButton(run)}
        </PauseMenu>
      )}
    />
  );
}

function Visit({ activity, query, link }: { activity: Activity; query: URLSearchParams; link: string }): ReactNode {
  const { t } = useWords();
  const { firstLevel, look } = useSettings();
  const [{ play, visit, seed }, setRun] = useState(() => ({
    play: {
      ...linkedPlay(activity, query, recall(activity.id), firstLevelAt(currentPlayer().age, firstLevel)),
      ...recallTogether(link),
    },
    visit: newId(),
    seed: seedFrom(query.get('seed')),
  }));
  const [opening] = useState(play.grades[0]);
  useEffect(() => () => rememberTogether(undefined), []);

  function keep(before: OpenSession, { step, seats }: OpenSession): void {
    const run = step?.run;
    if (run?.medium !== 'screen' || run.board.example) return;
    if (seats.length > 1) {
      const items = seats.map((seat) => seat.items);
      rememberTogether(run.finished ? undefined : { link, grades: gradesOf(run), items });
      return;
    }
    // Only a change is remembered, so that a tab left open does not put back the level that another has reached.
    const earlier = before.step?.run as Run | undefined;
    const same = earlier?.automatic === run.automatic && sameGrade(activity, earlier.grade, run.grade);
    if (same && !earlier.board.example) return;
    const own = recall(activity.id) ?? opening;
    const earned = earlier ? earnedGrade(own, earlier, run) : own;
    rememberAs(look === 'playful' ? earned : run.grade, run);
  }

  function rememberAs({ level, changes }: Grade, { automatic }: Run): void {
    if (!namesGrade(activity, query)) remember(activity.id, { level, changes, automatic });
  }

  // `who` names the device's players who have taken the seats.
  const [seated] = useState(
    () =>
      query
        .get('who')
        ?.split(',')
        .map((id) => allPlayers().find((one) => one.id === id)) ?? [],
  );
  function start(): OpenSession {
    const session = freeSession(activity, play, { visit, seed, now: Date.now() });
    const seats = session.seats.map((seat, at) => {
      const player = seated[at];
      const place = allPlayers().findIndex(({ id }) => id === player?.id);
      return player ? { ...seat, name: playerName(t, player, place) } : seat;
    });
    return { ...session, seats: seats as [Seat, ...Seat[]] };
  }

  return (
    <SeatedHens value={seated.map((player) => player?.hen)}>
      <FreeRun
        key={visit}
        activity={activity}
        start={start}
        keep={keep}
        onGraded={rememberAs}
        onRestart={(next) => setRun({ play: next, visit: newId(), seed: seedFrom() })}
      />
    </SeatedHens>
  );
}

/** `#/activity/:id`: play without a client. */
export default function FreePlayScreen(): ReactNode {
  const { t } = useWords();
  const { brightPips } = useSettings();
  const query = useQuery();
  const activity = findActivity(linkedId(useParams().id, query));
  if (!activity) return <Notice message={t('runner.unknown')} />;
  if (brightPips !== 'off' && activity.needsColor) return <Notice message={t('runner.needsColor')} />;
  const link = `${activity.id}?${query}`;
  const visit = <Visit key={link} activity={activity} query={query} link={link} />;
  return partsOfId(activity.id).ladder || isRace(activity) ? (
    <WithAllWords fallback={<Loading />}>{visit}</WithAllWords>
  ) : (
    visit
  );
}
