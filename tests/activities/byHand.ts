import type { Activity, ChooseTurn } from '../../src/activities/contract';
import { advance } from '../../src/activities/run/advance';
import { startRun } from '../../src/activities/run/deal';
import { turnOf, type RunEvent, type RunPlan } from '../../src/activities/run/run';
import { textOf } from '../words/translators';
import { LIMITS } from './limits';

const MOMENT = { ms: 0, time: '2026-03-02T10:00:00.000-08:00', input: 'touch' } as const;

/** A run to play by hand in a test. */
export function sitDown<State>(activity: Activity<never, State>, plan: Partial<RunPlan>, limits = LIMITS.landscape) {
  let run = startRun({ activity: activity.id, runId: 'run', level: 1, seed: 7, ...plan }, limits, MOMENT);
  const send = (event: RunEvent) => void (run = advance(run, { ...event, at: MOMENT }));
  const turn = () => turnOf(run) as ChooseTurn;
  const choose = (id: string) => send({ kind: 'choose', id });
  return {
    run: () => run,
    state: () => run.board.state as State,
    prompt: (language = 'en') => textOf(turn().prompt, language),
    feedback: () => run.feedback && textOf(run.feedback.phrase, 'en'),
    wrongChoices: () => turn().choices.filter((id) => !turn().right.includes(id) && !turn().tools?.includes(id)),
    chooseRight: () => choose(turn().right[0]!),
    wait() {
      while (turnOf(run).kind === 'wait') send({ kind: 'elapse' });
    },
    turn,
    choose,
    send,
  };
}

/** How far the most and the least likely place of a level's answers are from an even share, over many seeds. */
export function unevenness(activity: Activity<never, unknown>, level: number): number {
  const hits: number[] = [];
  for (let seed = 0; seed < 600; seed++) {
    const play = sitDown(activity, { level, seed });
    play.wait();
    const { choices, right, tools } = play.turn();
    const places = choices.filter((id) => !tools?.includes(id));
    // Places are pooled into equal parts, so that each count is big enough to be steady.
    const parts = places.length % 3 === 0 ? 3 : Math.min(places.length, places.length % 2 === 0 ? 2 : 5);
    for (let part = 0; part < parts; part++) hits[part] ??= 0;
    for (const id of right) hits[Math.floor((places.indexOf(id) * parts) / places.length)]!++;
  }
  const even = hits.reduce((sum, count) => sum + count) / hits.length;
  return Math.max(...hits.map((count) => Math.abs(count / even - 1)));
}
