import type { TherapistCue } from '../../../activities/run/run';
import { sum } from '../../measures/statistics';

export const THERAPIST_CUES: readonly TherapistCue[] = ['verbal', 'visual', 'physical'];

export type CueCounts = Readonly<Record<TherapistCue, number>>;

export const NO_CUES: CueCounts = { verbal: 0, visual: 0, physical: 0 };

export function withCue<Cues extends CueCounts>(cues: Cues, cue: TherapistCue): Cues {
  return { ...cues, [cue]: cues[cue] + 1 };
}

export function cuesGiven(items: readonly { cues: CueCounts }[]): CueCounts {
  const total = (cue: TherapistCue): number => sum(items.map(({ cues }) => cues[cue]));
  return { verbal: total('verbal'), visual: total('visual'), physical: total('physical') };
}
