import type { Activity, ChooseTurn, BoardLimits } from '../../activities/contract';
import { advance } from '../../activities/run/advance';
import { cuesOf } from '../../activities/run/cues';
import { startRun } from '../../activities/run/deal';
import { loggedFor } from '../../activities/run/log';
import { nextEvent } from '../../activities/run/nextEvent';
import { activityOf, ALONE, turnOf, type Moment, type Run, type RunEvent } from '../../activities/run/run';
import type { InputMethod, Item, Spot } from '../../storage/item';
import { localTimestamp } from '../../storage/time';
import type { Random } from '../../tiles/random';

/** A pretend client on one day. */
export interface Ability {
  /** The share of items that go well without help. */
  skill: number;
  /** A usual wait before answering. */
  thinkMs: number;
  input: InputMethod;
}

export interface SimulatedRun {
  activity: Activity;
  level: number;
  items: number;
  runId: string;
  startsAt: number;
}

const TABLET: BoardLimits = { width: 1110, height: 580, minSide: 48, maxTiles: 55, colors: true };
const MOST_EVENTS = 3000;

const choose = (id: string): RunEvent => ({ kind: 'choose', id });

function spotOf(run: Run, id: string): Spot | undefined {
  return activityOf(run).step(run.board.state, { kind: 'choose', id }, run.limits).response?.spot;
}

/** Starts at the top right, goes on to the nearest target, and stops short of the left edge: less short with skill. */
function search(run: Run, turn: ChooseTurn, { skill }: Ability): string | undefined {
  const from = run.items.findLast(({ board }) => board === run.board.number)?.spot ?? { x: 1, y: 0 };
  const noticed = turn.right.flatMap((id) => {
    const spot = spotOf(run, id);
    return spot && spot.x >= 1 - skill ? { id, distance: Math.hypot(spot.x - from.x, spot.y - from.y) } : [];
  });
  return noticed.sort((a, b) => a.distance - b.distance)[0]?.id ?? turn.tools?.[0];
}

/** A hard item gets a verbal cue or a wrong pick, and now and then is given up. */
function stumble(run: Run, turn: ChooseTurn, random: Random): RunEvent {
  const { open, board, limits } = run;
  const wrong = [...cuesOf(run).offered].filter(
    (id) => activityOf(run).step(board.state, { kind: 'choose', id }, limits).response?.right === false,
  );
  const luck = random.float();
  if (open.responses.some(({ right }) => !right)) return luck < 0.2 ? { kind: 'skip' } : choose(turn.right[0] ?? '');
  if (loggedFor(run, ALONE).cues.verbal > 0) return choose(turn.right[0] ?? '');
  return luck < 0.4 || wrong.length === 0 ? { kind: 'cue', cue: 'verbal' } : choose(random.pick(wrong));
}

/** Plays one run through the real runner, so that sample records are exactly what play leaves behind. */
export async function simulateRun(
  plan: SimulatedRun,
  ability: Ability,
  random: Random,
): Promise<{ items: readonly Item[]; ms: number }> {
  const { startsAt, ...runPlan } = plan;
  const momentAt = (ms: number): Moment => ({
    ms,
    time: localTimestamp(new Date(startsAt + ms)),
    input: ability.input,
  });
  const places = random.shuffle(Array.from({ length: plan.items }, (_, index) => index));
  const hard = new Set(places.slice(Math.round(ability.skill * plan.items)));
  let ms = 0;
  let run = startRun({ ...runPlan, activity: plan.activity.id, seed: random.int(0, 999_999) }, TABLET, momentAt(ms));

  for (let events = 0; !run.finished && events < MOST_EVENTS; events++) {
    const turn = turnOf(run);
    let event = await nextEvent(run);
    if (event.kind === 'choose' && turn.kind === 'choose') {
      if (plan.activity.unfound) event = choose(search(run, turn, ability) ?? event.id);
      else if (hard.has(run.items.length)) event = stumble(run, turn, random);
    }
    ms += event.kind === 'next' ? 4000 : Math.round(ability.thinkMs * (0.6 + random.float()));
    run = advance(run, { ...event, at: momentAt(ms) });
  }
  return { items: run.items, ms };
}
