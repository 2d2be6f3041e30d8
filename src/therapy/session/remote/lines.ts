import { newHosting } from '../../../remote/channel/secrets';
import { LONGEST_CHANNEL_MINUTES } from '../../../remote/protocol';
import { newId } from '../../../storage/id';
import { newListeners } from '../../../storage/listeners';
import { getSession } from '../../../storage/sessions';
import { canResume } from '../resuming';
import { keptLines, type KeptLine } from './keptLines';
import { Line, type Running } from './Line';

/** The lines that this page holds, by id. */
const held = new Map<string, Line>();
const listeners = newListeners();

function hold(kept: KeptLine, running?: Running): Line {
  const line = new Line(kept, running);
  held.set(kept.id, line);
  line.subscribe(() => {
    if (line.read().over && held.get(kept.id) === line) held.delete(kept.id);
    listeners.tell();
  });
  return line;
}

export function openLine(recordId: string, remote: boolean, running: Running): Line {
  const until = Date.now() + LONGEST_CHANNEL_MINUTES * 60_000;
  return hold({ id: newId(), recordId, remote, hosting: newHosting(), until, stays: {} }, running);
}

/** The line that a session had before a reload. */
export function resumeLine(recordId: string, running: Running): Line | undefined {
  const kept = keptLines().find((one) => one.recordId === recordId && !one.parted);
  return kept && hold(kept, running);
}

/** Takes up the lines of sessions that are over, so that a screen which was offline can hand in its last items. */
export async function collectLastItems(): Promise<void> {
  for (const kept of keptLines()) {
    const record = kept.parted ? null : await getSession(kept.recordId);
    if (!held.has(kept.id) && !(record && canResume(record))) hold(kept).part('unfinished');
  }
}

export const onLinesChange = listeners.add;

/** Whether a screen that may hold more of this session's items cannot be reached. */
export function awaitsItems(recordId: string): boolean {
  return [...held.values()]
    .map((line) => line.read())
    .filter((state) => state.recordId === recordId && state.parted === 'unfinished')
    .some(({ guestHere, stay }) => !guestHere && !stay?.handedIn);
}
