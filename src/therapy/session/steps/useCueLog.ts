import { useLayoutEffect, useRef, useState } from 'react';
import type { TherapistCue } from '../../../activities/run/run';
import { cuesGiven, NO_CUES, THERAPIST_CUES, withCue } from '../strip/cueCounts';
import { useSitting } from '../useSitting';
import type { StepProps } from './useStep';

/**
 * Keeps with the step each logged cue that no filed item holds, so that the note still states it
 * if its item is never finished. Gives the function to call for each cue.
 */
export function useCueLog({ at }: StepProps): (cue: TherapistCue, seat?: number) => void {
  const { members, itemsOfStep, changeStep } = useSitting();
  const [before] = useState(() => members.map(({ record }) => record.steps[at]?.unfinishedCues));
  const [log, setLog] = useState(() => ({ cues: cuesGiven(itemsOfStep(at)), seat: 0 }));
  const saved = useRef(before);

  useLayoutEffect(() => {
    const filed = cuesGiven(itemsOfStep(at));
    const wanted = before.map((earlier, seat) => {
      const loose = THERAPIST_CUES.filter((cue) => seat === log.seat && log.cues[cue] > filed[cue]);
      if (loose.length === 0) return earlier;
      const cues = { ...(earlier ?? NO_CUES) };
      for (const cue of loose) cues[cue] += log.cues[cue] - filed[cue];
      return cues;
    });
    wanted.forEach((unfinishedCues, seat) => {
      if (JSON.stringify(unfinishedCues) !== JSON.stringify(saved.current[seat]))
        changeStep(at, { unfinishedCues }, seat);
    });
    saved.current = wanted;
  });

  return (cue, seat = 0) => setLog((last) => ({ cues: withCue(last.cues, cue), seat }));
}
