import type { GoalParts } from '../../src/storage/goal';
import type { PlanStep } from '../../src/storage/records/plan';
import type { SessionItem, SessionRecord } from '../../src/storage/records/session';

/** An I Spy item, right at the first try. */
export function anItem(changes: Partial<SessionItem> = {}): SessionItem {
  return {
    id: `run-${changes.index ?? 0}`,
    runId: 'run',
    board: 0,
    index: 0,
    activity: 'i-spy',
    level: 2,
    dials: { items: 10, tiles: 3 },
    time: '2026-03-03T10:00:05.000-08:00',
    durationMs: 1500,
    asked: 'has 5',
    shown: ['3-5', '1-2', '0-4'],
    answers: ['3-5'],
    choices: 3,
    responses: [{ choice: '3-5', ms: 1500, right: true }],
    result: 'right',
    supports: [],
    errorless: false,
    cues: { app: 0, verbal: 0, visual: 0, physical: 0 },
    counted: true,
    input: 'touch',
    medium: 'screen',
    ...changes,
  };
}

export const A_STEP: PlanStep = {
  activity: 'i-spy',
  level: 2,
  length: { unit: 'items', amount: 10 },
  medium: 'screen',
};

export const A_GOAL: GoalParts = {
  activity: 'i-spy',
  lowestLevel: 2,
  medium: 'screen',
  measure: 'accuracy',
  criterion: 80,
  timing: 'direct',
  cueLimit: null,
  fewestItems: 5,
  needed: 4,
  outOf: 5,
  from: null,
  by: '2026-06-01',
  countsHome: false,
};

export const aPlaytime = (playerId: string): SessionRecord => ({
  id: `playtime-${playerId}`,
  clientId: playerId,
  startedAt: '2026-03-03T10:00:00.000-08:00',
  steps: [{ ...A_STEP, status: 'started', activeMs: 1500 }],
  quickNotes: [],
  home: false,
});
