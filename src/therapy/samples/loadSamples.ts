import type { TFunction } from 'i18next';
import { mergeIn } from '../../storage/door';
import { newId } from '../../storage/id';
import type { Client } from '../../storage/records/client';
import type { StoredRecord } from '../../storage/records/stored';
import { orWarn } from '../../storage/saving';
import { stampSession } from '../../storage/sessions';
import { clients, goals, groups, plans } from '../../storage/shelves';
import { newGoal } from '../goals/goalForm';
import { monthOf } from '../measures/minutes';
import { nameProblem } from '../workspace/clientNames';
import { addDays, localDay } from '../workspace/days';
import { firstDay } from './calendar';
import { groupVisits } from './groupVisits';
import { scoredCourse } from './ownGoals';
import { GROUP, PROFILES, type Profile } from './profiles';
import { absencesOf, planOf, visitsOf, type Sample } from './visits';

/** Where and when a client is seen. Only a pupil has minutes due. */
function detailsOf(t: TFunction, profile: Profile, today: string): Partial<Client> {
  const { pupil, tag, weekday, minutes, inGroup, missed } = profile;
  const weekdays = inGroup ? [weekday, GROUP.weekday] : [weekday];
  const due = { minutes: minutes + (inGroup ? GROUP.minutes : 0), per: 'week', visits: weekdays.length } as const;
  return {
    weekdays,
    ...(tag && { tags: [t(`clinic.samples.tags.${tag}`)] }),
    ...(missed && { absences: absencesOf(profile, today) }),
    ...(pupil && {
      pupilId: pupil.id,
      school: t(`clinic.samples.schools.${pupil.school}`),
      grade: pupil.grade,
      reviewOn: addDays(today, pupil.reviewInDays),
      due: { [monthOf(firstDay(today))]: due },
    }),
  };
}

function recordsOf(t: TFunction, sample: Sample, today: string, here: Client[]): StoredRecord[] {
  const { profile, clientId, planId, own } = sample;
  const { letter, picture, settings, courses } = profile;
  const levels = Object.fromEntries(courses.map((course) => [course.activity, course.levels.at(-1) ?? 1]));
  const usual = t('clinic.samples.name', { letter });
  const name = nameProblem(usual, here) ? `${usual} (${t('clinic.caseload.sample')})` : usual;
  return [
    clients.stamp({ ...detailsOf(t, profile, today), id: clientId, name, picture, settings, levels, sample: true }),
    plans.stamp({ id: planId, clientId, name: t('clinic.samples.plan'), steps: planOf(profile) }),
    ...profile.goals.map((goal) => goals.stamp({ ...newGoal(), ...goal, clientId })),
    ...own.map(({ goal }) => goals.stamp({ ...goal, clientId })),
  ];
}

let lastLoading: Promise<unknown> = Promise.resolve();

/** Adds the sample caseload, unless it is there already. */
export async function loadSamples(t: TFunction): Promise<void> {
  const today = localDay();
  const samples = PROFILES.map((profile): Sample => {
    const own = profile.own?.map((key) => scoredCourse(t, key, today)) ?? [];
    return { profile, clientId: newId(), planId: newId(), own };
  });
  const members = samples.filter(({ profile }) => profile.inGroup);
  const sessions = groupVisits(members, today);
  for (const sample of samples) {
    // Lets the page draw between clients.
    await new Promise((resume) => setTimeout(resume));
    sessions.push(...(await visitsOf(t, sample, today)));
  }
  async function add(): Promise<void> {
    const here = await clients.all();
    if (here.some(({ sample }) => sample)) return;
    const group = groups.stamp({
      name: t('clinic.samples.group'),
      members: Object.fromEntries(members.map(({ clientId }, seat) => [clientId, seat])),
      weekdays: [GROUP.weekday],
      sample: true,
    });
    const records = samples.flatMap((sample) => recordsOf(t, sample, today, here));
    await mergeIn([[...records, group, ...sessions.map(stampSession)]]);
  }
  // Loadings take turns, in this page and, except on plain http, across tabs.
  const locks = globalThis.navigator?.locks as LockManager | undefined;
  lastLoading = lastLoading.then(() => orWarn(locks ? locks.request('chicken-yard/samples', add) : add()));
  await lastLoading;
}
