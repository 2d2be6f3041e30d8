import type { TFunction } from 'i18next';
import { findActivity } from '../../activities/catalog';
import { usualStep } from '../../session/steps';
import { newId } from '../../storage/id';
import { OWN } from '../../storage/item';
import type { PlanStep } from '../../storage/records/plan';
import type { Absence } from '../../storage/records/service';
import type { SessionItem, SessionStep } from '../../storage/records/session';
import type { SessionDraft } from '../../storage/sessions';
import { localTimestamp } from '../../storage/time';
import { seededRandom } from '../../tiles/random';
import { typedItems, typedSession, type TypedEntry } from '../paper/typedSession';
import { addDays } from '../workspace/days';
import { momentOn, pastVisits } from './calendar';
import type { ScoredCourse } from './ownGoals';
import { PROFILES, type Profile } from './profiles';
import { simulateRun } from './simulatedPlay';

/** A sample client, with the ids that their records share. */
export interface Sample {
  profile: Profile;
  clientId: string;
  planId: string;
  own: readonly ScoredCourse[];
}

type Scores = NonNullable<TypedEntry['scores']>;

const BETWEEN_STEPS_MS = 60_000;
const TALLYING_MS = 8 * 60_000;
const MAKE_UP_AFTER_DAYS = 2;

const stepOf = ({ activity, items }: Profile['courses'][number]): PlanStep => ({
  activity,
  length: { unit: 'items', amount: items },
  medium: 'screen',
});

export function planOf({ courses, own }: Profile): PlanStep[] {
  return [...courses.map(stepOf), ...(own ? [usualStep(OWN)] : [])];
}

export function absencesOf({ weekday, missed = [] }: Profile, today: string): Record<string, Absence> {
  const days = pastVisits(weekday, today);
  return Object.fromEntries(missed.map(({ weeksAgo, reason }) => [days[weeksAgo] ?? '', { reason }]));
}

/** The same scores as they would be if tallied on a step. */
function talliedItems(scores: Scores, step: number, time: string): SessionItem[] {
  const runId = newId();
  return scores
    .flatMap(({ goal, score }) => typedItems(goal, score, time))
    .map(({ typed, ...item }, index) => ({ ...item, id: `${runId}-${index}`, runId, index, step }));
}

type Played = Omit<SessionDraft, 'clientId'>;

async function playWeek(profile: Profile, week: number, day: string, scores: Scores): Promise<Played> {
  // Each client has an hour of their own.
  const place = PROFILES.indexOf(profile);
  const start = momentOn(day, 9 + place);
  const random = seededRandom(place, week);
  const [steps, items]: [SessionStep[], SessionItem[]] = [[], []];
  let now = start;

  for (const course of profile.courses) {
    const activity = findActivity(course.activity);
    if (!activity) continue;
    const level = course.levels[week] ?? 1;
    const run = await simulateRun(
      { activity, level, items: course.items, runId: newId(), startsAt: now },
      {
        skill: (course.skill[week] ?? 100) / 100,
        thinkMs: profile.thinkMs * (1 - 0.05 * week),
        input: profile.settings.input ?? 'touch',
      },
      random,
    );
    items.push(...run.items.map((item) => ({ ...item, step: steps.length })));
    steps.push({ ...stepOf(course), status: 'done', activeMs: run.ms });
    now += run.ms + BETWEEN_STEPS_MS;
  }
  if (scores.length > 0) {
    items.push(...talliedItems(scores, steps.length, localTimestamp(new Date(now))));
    steps.push({ ...usualStep(OWN), status: 'done', activeMs: TALLYING_MS });
    now += TALLYING_MS;
  }
  return {
    startedAt: localTimestamp(new Date(start)),
    endedAt: localTimestamp(new Date(Math.max(now, start + profile.minutes * 60_000))),
    steps,
    items,
    assistance: profile.assistance[week < profile.courses[0].levels.length / 2 ? 0 : 1],
    hand: 'right',
  };
}

/** A client's own visits. The latest were played, and those before them were typed in, as if from paper. */
export async function visitsOf(t: TFunction, sample: Sample, today: string): Promise<SessionDraft[]> {
  const { profile, clientId, planId, own } = sample;
  const { weekday, minutes, missed = [], remoteWeeksAgo, latest } = profile;
  const [scheduled, absences] = [pastVisits(weekday, today), absencesOf(profile, today)];
  const attended = scheduled.filter((day) => !absences[day]);
  const typed = (entry: Omit<TypedEntry, 'id' | 'clientId'>): SessionDraft =>
    typedSession({ id: newId(), clientId, ...entry });

  const visits = attended.map(async (day, ago): Promise<SessionDraft> => {
    const scores = own.flatMap(({ goal, scores: all }) => (all[ago] ? { goal, score: all[ago] } : []));
    const week = profile.courses[0].levels.length - 1 - ago;
    const service = ago === remoteWeeksAgo ? 'remote' : 'individual';
    if (week < 0) return typed({ day, minutes, service, scores });
    const played = await playWeek(profile, week, day, scores);
    const ending = ago === 0 && latest;
    return {
      ...played,
      clientId,
      planId,
      planName: t('clinic.samples.plan'),
      ...(ending !== 'unconfirmed' && { minutes, service }),
      ...(ending === 'written up' && {
        subjective: t('clinic.samples.note.subjective'),
        assessment: t('clinic.samples.note.assessment'),
        plan: t('clinic.samples.note.plan'),
      }),
    };
  });
  const baselines = own.flatMap(({ goal, baseline: score, scores }) => {
    const day = attended[scores.length];
    return score && day ? typed({ day, baseline: true, scores: [{ goal, score }] }) : [];
  });
  const makeUps = missed.flatMap(({ weeksAgo, madeUp }) => {
    const day = scheduled[weeksAgo];
    if (!day || !madeUp) return [];
    return typed({ day: addDays(day, MAKE_UP_AFTER_DAYS), minutes, service: 'individual', makeUp: { for: day } });
  });
  return [...(await Promise.all(visits)), ...baselines, ...makeUps];
}
