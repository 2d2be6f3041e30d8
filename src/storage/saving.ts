import { whenOpened } from './database';
import { mergeIn } from './door';
import { gatherHeld, heldNotes, hold } from './held';
import { adoptLeftovers } from './leftovers';
import { newListeners } from './listeners';
import { isHeldOnlyInMemory, removeLocal, RETRY_MS } from './local';
import { openCaseload, placeFor, type Place } from './place';
import { checked, isFamilyGame, type StoredRecord } from './records/stored';
import { setTrouble } from './trouble';
import { refreshWatchers } from './watch';

let last: Promise<unknown> = Promise.resolve();
let next: Promise<boolean> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
/** Whether a change has been held that the open screens have not been told of. */
let untold = false;
const listeners = newListeners<[saved: Promise<boolean>]>();

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

function retryLater(): void {
  retry ??= setTimeout(() => {
    retry = undefined;
    void saveHeld();
  }, RETRY_MS);
}

/** Gives whether the database took the changes that are held for it. */
export async function moveNotes(place: Place): Promise<boolean> {
  const notes = heldNotes(place);
  if (notes.size === 0) return true;
  try {
    await mergeIn([[...notes.values()].flat()], { place });
  } catch {
    gatherHeld(place);
    return false;
  }
  for (const key of notes.keys()) removeLocal(key);
  setTrouble('refused', false);
  return true;
}

async function moveHeld(): Promise<boolean> {
  next = undefined;
  const tell = untold;
  untold = false;
  const caseload = openCaseload();
  const moves = [moveNotes('plain'), moveNotes('playtimes'), !caseload || moveNotes(caseload)];
  const moved = (await Promise.all(moves)).every(Boolean);
  // A locked caseload's changes cannot be moved, and are in trouble if local storage had no room for them.
  setTrouble('records', !moved || (!caseload && isHeldOnlyInMemory()));
  if (!moved) retryLater();
  if (!moved && tell) refreshWatchers();
  return moved;
}

/** Moves every held change into the database, and gives whether that worked. If not, it is tried again by itself. */
export function saveHeld(): Promise<boolean> {
  // The database is slow to start a write, so that waits until the tap that made the change has been answered.
  next ??= last.then(nextTask).then(moveHeld);
  last = next;
  return next;
}

/**
 * Keeps stamped changes, together. They are noted before this returns, and every read sees them from then on.
 * It throws for a record that breaks its schema or has no safe place, and never rejects.
 */
export function save(changes: readonly StoredRecord[], place?: Place): Promise<boolean> {
  const [games, records] = [changes.filter(isFamilyGame), changes.filter((change) => !isFamilyGame(change))];
  changes.forEach(checked);
  if (records.length > 0) hold(place ?? placeFor(records), records);
  if (games.length > 0) hold('plain', games);
  untold = true;
  const saved = saveHeld();
  if (records.length > 0 && !place) listeners.tell(saved);
  return saved;
}

/** Calls back as soon as a change to clients' records is held, with the promise of its saving. */
export const onSave = listeners.add;

/** For work that cannot be held, such as deleting. If storage fails, the shell says so and this gives `undefined`. */
export async function orWarn<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch {
    setTrouble('refused', true);
    return undefined;
  }
}

let lastEdit: Promise<unknown> = Promise.resolve();

/** Edits that read before they write take turns, so that each starts from what the one before it left. */
export async function readThenSave<Saved, Result>(
  read: () => Promise<Saved | null | undefined>,
  edit: (saved: Saved | undefined) => Promise<Result> | undefined,
): Promise<Result | undefined> {
  const turn = lastEdit.then(async () => {
    // A failed read reconnects, so a second try often works.
    const found = await orWarn(
      read()
        .catch(read)
        .then((saved) => ({ saved: saved ?? undefined })),
    );
    return { saving: found && edit(found.saved) };
  });
  lastEdit = turn.catch(() => undefined);
  return (await turn).saving;
}

whenOpened(async (db) => {
  await adoptLeftovers(db);
  if (heldNotes('plain').size > 0) retryLater();
});
