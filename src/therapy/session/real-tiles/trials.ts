import type { Activity, Dials } from '../../../activities/contract';
import type { StackingDials } from '../../../activities/stacking/levels';
import type { TopplingDials } from '../../../activities/toppling/levels';
import type { TurningDials } from '../../../activities/turning/levels';
import { phrase, type Phrase } from '../../../words/phrase';

const TILES_TO_TURN = 5;
const TILES_TO_STAND = { least: 3, most: 20 };

/** A task for the hands, which is counted and timed and has no right answer. */
export interface Trial {
  readonly counts: 'turned' | 'stacked' | 'toppled';
  /** Any tiles will do. */
  readonly tiles: number;
  readonly setUp: readonly Phrase[];
  readonly prompt: Phrase;
  readonly asked: string;
}

function turning({ rotation, task }: TurningDials): Trial {
  const way = task === 'predict' ? 'palm' : rotation;
  return {
    counts: 'turned',
    tiles: TILES_TO_TURN,
    setUp: [phrase('session.tiles.turning')],
    prompt: phrase(`session.say.turn.${way}`),
    asked: `turn in hand, ${way}`,
  };
}

function stacking({ tiles, way, base }: StackingDials): Trial {
  return {
    counts: 'stacked',
    tiles,
    setUp: [phrase(`session.tiles.base.${base}`), phrase('session.tiles.stacking')],
    prompt: phrase(`session.say.stack.${way}`),
    asked: `stack ${tiles}, ${way}`,
  };
}

function toppling({ tiles, missing, marks, bell, steps }: TopplingDials): Trial {
  const row = Math.max(TILES_TO_STAND.least, Math.min(TILES_TO_STAND.most, tiles));
  const gaps = Math.min(missing, row);
  const extras = (['marks', 'bell', 'steps'] as const).filter(
    (extra) => ({ marks: marks && gaps > 0, bell, steps })[extra],
  );
  return {
    counts: 'toppled',
    tiles: row,
    setUp: [
      gaps > 0 ? phrase('session.tiles.row.gaps', { count: gaps }) : phrase('session.tiles.row.whole'),
      ...extras.map((extra) => phrase(`session.tiles.row.${extra}`)),
    ],
    prompt: phrase(gaps > 0 ? 'session.say.standAndPush' : 'session.say.push'),
    asked: `topple ${row}, stand ${gaps}`,
  };
}

const TRIALS: Partial<Record<string, (dials: never) => Trial>> = { turning, stacking, toppling };

export function trialFor(activity: Activity, dials: Dials): Trial | undefined {
  return TRIALS[activity.id]?.(dials as never);
}
