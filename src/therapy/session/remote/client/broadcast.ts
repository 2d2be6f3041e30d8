import { sightOf } from '../../../../session/remote/sight';
import type { OpenSession } from '../../../../session/session';
import { startCamera, type Camera } from '../mirror/camera';
import type { Frame } from '../mirror/frame';

/** Eight frames a second at the most, which leaves room for reports within the hub's rate. */
const FRAME_MS = 125;
/** On a slow line frames are left out, so that they do not queue up in front of the items. */
const MOST_UNSEEN = 15;
const LOST_MS = 1500;

export interface Broadcast extends Pick<Camera, 'find' | 'stop'> {
  /** Is given the session that is on the screen, each time that it has been drawn. */
  drawn(session: OpenSession): void;
  onSeen(frame: number): void;
}

/** Sends the therapist this screen whenever it changes. */
export function startBroadcast(first: OpenSession, signal: (frame: Frame) => void): Broadcast {
  let [session, number, seen, sentAt] = [first, 0, 0, -Infinity];
  let [isChanged, lastSight] = [true, ''];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function send(): void {
    [isChanged, sentAt] = [false, performance.now()];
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
      seen = frame;
      if (frame !== number && performance.now() - sentAt > LOST_MS) send();
      else if (isChanged) sendSoon();
    },
    stop() {
      clearTimeout(timer);
      camera.stop();
    },
  };
}
