import { useEffect, useLayoutEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { useKeeper } from '../../../activities/runner/keeper';
import { stripAwaiting, willBeLeftOut, type RemoteStrip } from '../../../session/remote/awaiting';
import type { SessionControl } from '../../../session/screens/useSession';
import type { OpenSession, SessionEvent } from '../../../session/session';
import { isOnScreen, isOver } from '../../../session/steps';
import { commandFor } from '../../../session/remote/commands';
import type { Line, LineState, Running } from './Line';
import { openLine, resumeLine } from './lines';
import { presenceOf } from './presence';

export interface OtherScreen {
  readonly line: Line;
  readonly state: LineState;
  /** The step that is open on the client's screen. */
  readonly watched: { readonly at: number; readonly strip: RemoteStrip } | undefined;
}

export interface Screens {
  /** Sends what belongs to the client's screen there, and the rest to the session here. */
  readonly control: SessionControl;
  /** Missing while the session is on this screen alone. */
  readonly other: OtherScreen | undefined;
  open(remote: boolean): void;
  /** Brings the session back to this screen. */
  part(): void;
}

const neverChanges = (): (() => void) => () => undefined;

function partFrom(line: Line | undefined, { seats: [{ record }] }: OpenSession): void {
  line?.part(record.steps.filter(isOnScreen).every(isOver) ? 'finished' : 'unfinished');
}

/** A step that she has ended is over for her at once, even if the client's screen is away. */
function watchedIn(state: LineState, session: OpenSession): OtherScreen['watched'] {
  const [{ frame, stay, over }, { step, seats }] = [state, session];
  const { mark, step: open } = frame?.sight ?? {};
  const isClosing = stay?.orders.some(({ command, seen }) => command.kind === 'close' && seen.opened === mark?.opened);
  if (step || over || isClosing || !frame || !open || !isOnScreen(seats[0].record.steps[open.at])) return undefined;
  const isAway = !['here', 'hidden'].includes(presenceOf(state));
  const strip = stripAwaiting(session, frame.sight, stay?.orders ?? [], isAway);
  return strip && { at: open.at, strip };
}

/** Puts a session's steps on another screen, and takes that screen up again after a reload. */
export function useOtherScreen(here: SessionControl): Screens {
  const { session, send, now, latest } = here;
  const recordId = session.seats[0].record.id;
  const { keepsakes } = useKeeper();
  const flock = useRef(keepsakes);
  useLayoutEffect(() => void (flock.current = keepsakes));
  const running = useMemo<Running>(() => ({ send, now, latest, keepsakes: () => flock.current }), [send, now, latest]);

  const [line, setLine] = useState(() => resumeLine(recordId, running));
  const state = useSyncExternalStore(line?.subscribe ?? neverChanges, () => line?.read());
  useEffect(() => () => void (line?.read().parted ?? line?.hangUp()), [line]);
  const [isAside, { lapsed }] = [session.step !== undefined, session];
  useEffect(() => line?.beat(), [line, isAside]);
  useEffect(() => (lapsed ? partFrom(line, latest()) : undefined), [line, lapsed, latest]);

  const direct = useMemo(
    () =>
      (event: SessionEvent): OpenSession => {
        const present = latest();
        const { frame, stay, parted, over } = line?.read() ?? {};
        if (!line || parted || over) return send(event);
        if (event.kind === 'end' || event.kind === 'leave') partFrom(line, present);
        if (event.kind === 'hold' && event.why === 'dialog') line.hold(event.on && !present.step);
        const leftOut = frame && willBeLeftOut(frame.sight, stay?.orders ?? []);
        const command = present.step ? undefined : commandFor(present, event, leftOut);
        if (command === undefined) return send(event);
        // A step is added here and played there.
        if (event.kind === 'add') send({ ...event, unopened: true });
        if (frame) line.order(command, frame.sight.mark);
        return latest();
      },
    [line, send, latest],
  );

  const other = line && state && !state.parted ? { line, state, watched: watchedIn(state, session) } : undefined;
  const at = other?.watched?.at;
  const control = useMemo(
    () => ({
      ...here,
      send: direct,
      session: at === undefined ? session : { ...session, step: { at, ms: 0, turnMs: 0 } },
    }),
    [here, direct, session, at],
  );
  return {
    control,
    other,
    open: (remote) => setLine(openLine(recordId, remote, running)),
    part() {
      partFrom(line, latest());
      setLine(undefined);
    },
  };
}
