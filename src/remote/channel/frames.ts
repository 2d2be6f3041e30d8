import * as v from 'valibot';

const Anything = v.optional(v.unknown());

const NoteSchema = v.variant('kind', [
  v.object({ kind: v.literal('knock'), hello: Anything }),
  // `turn` rises with each guest, so the host knows the latest in whatever order it reads them.
  v.object({ kind: v.literal('admit'), turn: v.number() }),
  // The messages of a guest who was only `replaced` still count.
  v.object({ kind: v.picklist(['turnAway', 'replaced']) }),
  v.object({ kind: v.literal('message'), message: Anything }),
  // The host's last word, and the guest's answer that it has read everything.
  v.object({ kind: v.literal('end') }),
]);
export type Note = v.InferOutput<typeof NoteSchema>;

/** `after` names the sender's previous frame to the same reader. A note from a newer page is passed over. */
export const FrameSchema = v.object({
  id: v.string(),
  after: v.nullable(v.string()),
  note: v.fallback(v.optional(NoteSchema), undefined),
});
export type Frame = v.InferOutput<typeof FrameSchema>;

export interface Chain {
  /** The latest frame that has been let through. */
  last(): string | null;
  /** The frames that can now be let through, in order. */
  add(frame: Frame): Frame[];
}

/** Lets one sender's frames through once each and in their order, whatever the hub does with them. */
export function newChain(): Chain {
  const passed = new Set<string>();
  const waiting = new Map<string, Frame>();
  let last: string | null = null;
  const next = (): Frame | undefined => [...waiting.values()].find(({ after }) => after === null || passed.has(after));

  function add(frame: Frame): Frame[] {
    if (!passed.has(frame.id)) waiting.set(frame.id, frame);
    const ready: Frame[] = [];
    for (let found = next(); found; found = next()) {
      waiting.delete(found.id);
      passed.add(found.id);
      last = found.id;
      ready.push(found);
    }
    return ready;
  }
  return { add, last: () => last };
}
