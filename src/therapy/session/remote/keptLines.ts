import { base64 } from '@scure/base';
import * as v from 'valibot';
import { DirectedSchema } from '../../../session/remote/directing';
import { listLocal, onLocalChange, readLocal, removeLocal, writeLocal } from '../../../storage/local';
import { keyFor } from '../../../storage/lock/deriving';
import { sealText, unsealText } from '../../../storage/lock/seal';
import { openCaseload } from '../../../storage/place';

const FOLDER = 'other-screen/';

/** What the therapist's device needs to take a line up again: after a reload, or to collect its last items. */
const KeptLineSchema = v.object({
  id: v.string(),
  recordId: v.string(),
  remote: v.boolean(),
  hosting: v.object({ secret: v.string(), privateKey: v.string() }),
  /** When the hub forgets the channel. */
  until: v.number(),
  /** By guest. One who has been replaced may still have items to hand in. */
  stays: v.record(v.string(), v.object({ ...DirectedSchema.entries, started: v.boolean() })),
  /** She is done with the other screen. Play is `unfinished` if there may be more of it than was filed by then. */
  parted: v.optional(v.picklist(['finished', 'unfinished'])),
});
export type KeptLine = v.InferOutput<typeof KeptLineSchema>;

/** `line` is encrypted if there is a lock. `tab` is the one page that holds the line. */
const StoredSchema = v.object({ version: v.literal(1), until: v.number(), tab: v.string(), line: v.string() });

/** Derived, so that a line which outlasts the lock holds nothing that opens a record. */
export function linesKey(): Uint8Array | undefined {
  const caseload = openCaseload();
  return caseload && keyFor(caseload.key, 'other-screen');
}

export function keepLine(kept: KeptLine, tab: string, key: Uint8Array | undefined): void {
  const [name, text] = [FOLDER + kept.id, JSON.stringify(kept)];
  const line = key ? base64.encode(sealText(key, name, text)) : text;
  writeLocal(name, { version: 1, until: kept.until, tab, line });
}

export const forgetLine = (id: string): void => removeLocal(FOLDER + id);

export const onKeptChange = (id: string, listener: () => void): (() => void) => onLocalChange(FOLDER + id, listener);

export function tabHolding(id: string): string | undefined {
  const stored = readLocal(FOLDER + id, StoredSchema);
  return stored.status === 'found' ? stored.value.tab : undefined;
}

/** Those of the open caseload. One that has expired is removed. */
export function keptLines(): KeptLine[] {
  const key = linesKey();
  return listLocal(FOLDER).flatMap((name) => {
    const stored = readLocal(name, StoredSchema);
    if (stored.status !== 'found') return [];
    const { until, line } = stored.value;
    if (until < Date.now()) {
      removeLocal(name);
      return [];
    }
    try {
      return v.parse(KeptLineSchema, JSON.parse(key ? unsealText(key, name, base64.decode(line)) : line));
    } catch {
      return [];
    }
  });
}
