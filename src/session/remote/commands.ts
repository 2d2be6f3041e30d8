import type { OpenSession, SessionEvent } from '../session';
import { canPlay, isOnScreen } from '../steps';
import type { Command } from './messages';

/** What an event of the therapist's strip or schedule asks of the client's screen, if it is that screen's to do. */
export function commandFor({ seats: [seat] }: OpenSession, event: SessionEvent, leftOut = false): Command | undefined {
  const { steps } = seat.record;
  switch (event.kind) {
    case 'open':
      return isOnScreen(steps[event.at]) ? event : undefined;
    case 'add':
      return isOnScreen(event.step) && canPlay(event.step, seat) ? { kind: 'open', at: steps.length } : undefined;
    case 'close':
      return { kind: 'close' };
    case 'cue':
      return { kind: 'cue', cue: event.cue };
    case 'dont-count':
      return { kind: 'count', counted: leftOut };
    case 'run': {
      const asked = event.event;
      if (asked.kind === 'grade') return { kind: 'grade', grade: asked.grade };
      return asked.kind === 'skip' || asked.kind === 'easier' || asked.kind === 'harder'
        ? { kind: asked.kind }
        : undefined;
    }
    default:
      return undefined;
  }
}
