import type { TFunction } from 'i18next';
import { findActivity } from '../../activities/catalog';
import { mergeIn } from '../../storage/door';
import { newId } from '../../storage/id';
import type { Client } from '../../storage/records/client';
import type { PlanStep } from '../../storage/records/plan';
import type { SessionItem, SessionStep } from '../../storage/records/session';
import type { StoredRecord } from '../../storage/records/stored';
import { orWarn } from '../../storage/saving';
import { stampSession, type SessionDraft } from '../../storage/sessions';
import { clients, goals, plans } from '../../storage/shelves';
import { localTimestamp } from '../../storage/time';
import { seededRandom } from '../../tiles/random';
import { newGoal } from '../goals/goalForm';
import { nameProblem } from '../workspace/clientNames';
import { PROFILES, type Profile } from './profiles';
import { simulateRun } from './simulatedPlay';

type SampleSession = Omit<SessionDraft, 'clientId'> & { items: SessionItem[] };

const BETWEEN_STEPS_MS = 60_000;

/** A school day some weeks ago. Each client has an hour of their own. */
function appointment(weeksAgo: number, place: number): Date {
  const moment = new Date();
  const pastFriday = (moment.getDay() + 2) % 7;
  moment.setDate(moment.getDate() - 7 * weeksAgo - (pastFriday <= 2 ? pastFriday : 0));
  moment.setHours(9 + place, 0, 0, 0);
  return moment;
}

const stepOf = ({ activity, items }: Profile['courses'][number]): PlanStep => ({
  activity,
  length: { unit: 'items', amount: items },
  medium: 'screen',
});

async function playWeek(profile: Profile, week: number): Promise<SampleSession> {
  const place = PROFILES.indexOf(profile);
  const weeks = profile.courses[0].levels.length;
  const start = appointment(weeks - week, place);
  const random = seededRandom(place, week);
  const [steps, items]: [SessionStep[], SessionItem[]] = [[], []];
  let now = start.getTime();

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
  const assistance = profile.assistance[week < weeks / 2 ? 0 : 1];
  return {
    startedAt: localTimestamp(start),
    endedAt: localTimestamp(new Date(now)),
    steps,
    items,
    assistance,
    hand: 'right',
  };
}

function recordsOf(t: TFunction, profile: Profile, sessions: readonly SampleSession[], here: Client[]): StoredRecord[] {
  const { letter, picture, settings, courses } = profile;
  const [clientId, planId, planName] = [newId(), newId(), t('clinic.samples.plan')];
  const levels = Object.fromEntries(courses.map((course) => [course.activity, course.levels.at(-1) ?? 1]));
  const usual = t('clinic.samples.name', { letter });
  const name = nameProblem(usual, here) ? `${usual} (${t('clinic.caseload.sample')})` : usual;
  return [
    clients.stamp({ id: clientId, name, picture, settings, levels, sample: true }),
    plans.stamp({ id: planId, clientId, name: planName, steps: courses.map(stepOf) }),
    ...profile.goals.map((goal) => goals.stamp({ ...newGoal(), ...goal, clientId })),
    ...sessions.map((session) => stampSession({ ...session, clientId, planId, planName })),
  ];
}

let lastLoading: Promise<unknown> = Promise.resolve();

/** Adds the sample caseload, unless it is there already. */
export async function loadSamples(t: TFunction): Promise<void> {
  const played = new Map<Profile, SampleSession[]>();
  for (const profile of PROFILES) {
    played.set(profile, await Promise.all(profile.courses[0].levels.map((_, week) => playWeek(profile, week))));
    // Lets the page draw between clients.
    await new Promise((resume) => setTimeout(resume));
  }
  async function add(): Promise<void> {
    const here = await clients.all();
    if (here.some(({ sample }) => sample)) return;
    await mergeIn([[...played].flatMap(([profile, sessions]) => recordsOf(t, profile, sessions, here))]);
  }
  // Loadings take turns, in this page and, except on plain http, across tabs.
  const locks = globalThis.navigator?.locks as LockManager | undefined;
  lastLoading = lastLoading.then(() => orWarn(locks ? locks.request('chicken-yard/samples', add) : add()));
  await lastLoading;
}
