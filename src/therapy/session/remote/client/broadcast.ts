import { sightOf } from '../../../../session/remote/sight';
import type { OpenSession } from '../../../../session/session';
import { startCamera, type Camera } from '../mirror/camera';
import type { Frame } from '../mirror/frame';

/** Eight frames a second at the most, which leaves room for reports within the hub's rate. */
const FRAME_MS = 125;
/** On a slow line frames are left out, so that they do not queue up in front of the items. */
const MOST_UNSEEN = 15;

export interface Broadcast extends Pick<Camera, 'find' | 'stop'> {
  /** Is given the session that is on the screen, each time that it has been drawn. */
  drawn(session: OpenSession): void;
  /** Is told the last frame that the therapist has, or 0 if she has none. */
  onSeen(frame: number): void;
}

/** Sends the therapist this screen whenever it changes. */
export function startBroadcast(first: OpenSession, signal: (frame: Frame) => void): Broadcast {
  let [session, number, seen] = [first, 0, 0];
  /** The last frame that had been sent when she last spoke. If she still lacks it, it was lost. */
  let due = 0;
  let [isChanged, lastSight] = [true, ''];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function send(): void {
    isChanged = false;
    signal({ kind: 'frame', stay: session.visit, number: ++number, sight: sightOf(session), ...camera.picture() });
  }

  function sendSoon(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      if (isChanged && number - seen < MOST_UNSEEN) send();
    }, FRAME_MS);
  }

  function onChange(): void {
    isChanged = true;
    sendSoon();
  }
  const camera = startCamera(onChange);

  return {
    find: camera.find,
    drawn(latest) {
      const sight = JSON.stringify(sightOf(latest));
      if (sight !== lastSight) onChange();
      [session, lastSight] = [latest, sight];
    },
    onSeen(frame) {
      const isLost = frame === 0 || (due === number && frame !== number && frame === seen);
      [seen, due] = [frame, number];
      if (isLost) send();
      else if (isChanged) sendSoon();
    },
    stop() {
      clearTimeout(timer);
      camera.stop();
    },
  };
}
