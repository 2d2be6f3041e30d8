import { useState, type ReactNode } from 'react';
import { useParams } from 'wouter';
import { useSettings } from '../../settings/context';
import { newId, seedFrom } from '../../storage/id';
import { useQuery } from '../../ui/address';
import { Notice } from '../../ui/Notice';
import { useWords } from '../../words/useWords';
import { findActivity } from '../catalog';
import type { Activity } from '../contract';
import { COLOR_ONLY } from '../ids';
import { FreeRun } from './FreeRun';
import { linkedPlan, namesGrade } from './linkedPlan';
import { recall } from './remembered';

function Visit({ activity, query }: { activity: Activity; query: URLSearchParams }): ReactNode {
  const [plan, setPlan] = useState(() => linkedPlan(activity, query, recall(activity.id)));
  return (
    <FreeRun
      key={plan.runId}
      plan={plan}
      remembers={!namesGrade(activity, query)}
      onRestart={(changes) => setPlan({ ...plan, ...changes, runId: newId(), seed: seedFrom(), example: false })}
    />
  );
}

/** `#/activity/:id`: play without a client. */
export default function ActivityScreen(): ReactNode {
  const { t } = useWords();
  const { brightPips } = useSettings();
  const query = useQuery();
  const activity = findActivity(useParams().id?.toLowerCase());
  if (!activity) return <Notice message={t('runner.unknown')} />;
  if (brightPips !== 'off' && COLOR_ONLY.includes(activity.id)) return <Notice message={t('runner.needsColor')} />;
  return <Visit key={`${activity.id}?${query}`} activity={activity} query={query} />;
}
