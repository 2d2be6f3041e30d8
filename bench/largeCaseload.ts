import { appendFileSync, writeFileSync } from 'node:fs';
import { ACTIVITIES } from '../src/activities/catalog';
import type { Activity } from '../src/activities/contract';
import { advance } from '../src/activities/run/advance';
import { startRun } from '../src/activities/run/deal';
import { nextEvent } from '../src/activities/run/nextEvent';
import { BACKUP_FORMAT, BACKUP_VERSION } from '../src/storage/backup/format';
import type { Item } from '../src/storage/item';

export const CLIENTS = 20;
const ITEMS_A_STEP = 25;
const STEPS_A_SESSION = 2;
const LEVEL = 5;
const ROOM = { width: 1110, height: 580, minSide: 48, maxTiles: 55, colors: true };
const LAST_DAY = Date.parse('2026-06-01T10:00:00Z');

/** One pick in five is a guess. A run that ends early is followed by another. */
async function play(activity: Activity, seed: number): Promise<Item[]> {
  let tick = seed;
  const moment = () => ({ ms: ++tick * 1300, time: '', input: 'touch' }) as const;
  const items: Item[] = [];
  while (items.length < ITEMS_A_STEP) {
    let run = startRun({ activity, runId: '', seed: tick, level: LEVEL }, ROOM, moment());
    while (!run.finished) {
      const event = await nextEvent(run, (_, offered) => (tick % 5 === 0 ? offered[tick % offered.length] : undefined));
      run = advance(run, event, moment());
    }
    items.push(...run.items);
  }
  return items.slice(0, ITEMS_A_STEP).map((item, index) => ({ ...item, index }));
}

function goalOf(clientId: string, activity: string): object {
  const parts = { lowestLevel: 1, medium: 'screen', measure: 'accuracy', criterion: 80, timing: 'direct' };
  const terms = {
    cueLimit: null,
    fewestItems: 5,
    needed: 4,
    outOf: 5,
    from: null,
    by: '2026-12-01',
    countsHome: false,
  };
  return { kind: 'goal', id: `${clientId}-${activity}`, updatedAt: 1, clientId, activity, ...parts, ...terms };
}

/** Writes a backup whose items come from real runs: 20 clients, three goals each, and a session of 50 items a day. */
export async function writeCaseload(path: string, itemCount: number): Promise<void> {
  const played = ACTIVITIES.filter((activity) => !activity.simulate);
  const runs: Item[][] = [];
  for (let seed = 0; seed < 12; seed++) for (const activity of played) runs.push(await play(activity, seed * 1000));

  const days = itemCount / CLIENTS / ITEMS_A_STEP / STEPS_A_SESSION;
  const clientIds = Array.from({ length: CLIENTS }, (_, at) => `client-${at}`);
  const small = clientIds.flatMap((id, at) => [
    { kind: 'client', id, updatedAt: 1, name: `Client ${String.fromCharCode(65 + at)}`, picture: 'hen-1' },
    ...played.slice(0, 3).map((activity) => goalOf(id, activity.id)),
  ]);
  const count = small.length + CLIENTS * days;
  const header = { format: BACKUP_FORMAT, version: BACKUP_VERSION, madeAt: '2026-06-02T10:00:00-07:00', count };
  writeFileSync(path, JSON.stringify({ ...header, records: small }).slice(0, -2));

  let runCount = 0;
  for (const clientId of clientIds) {
    for (let day = 0; day < days; day++) {
      const time = new Date(LAST_DAY - day * 86_400_000).toISOString().replace('Z', '-07:00');
      const steps = Array.from({ length: STEPS_A_SESSION }, (_, step) => {
        const runId = String(runCount).padStart(20, '0');
        const items = runs[runCount++ % runs.length] ?? [];
        return items.map((item) => ({ ...item, id: `${runId}-${item.index}`, runId, time, step }));
      });
      const done = { level: LEVEL, length: { unit: 'items', amount: ITEMS_A_STEP }, medium: 'screen', status: 'done' };
      const session = {
        kind: 'session',
        id: `${clientId}-${day}`,
        updatedAt: 1,
        clientId,
        startedAt: time,
        endedAt: time,
        steps: steps.map(([first]) => ({ ...done, activity: first?.activity, activeMs: 300_000 })),
        items: steps.flat(),
      };
      appendFileSync(path, `,\n${JSON.stringify(session)}`);
    }
  }
  appendFileSync(path, '\n]}\n');
}
