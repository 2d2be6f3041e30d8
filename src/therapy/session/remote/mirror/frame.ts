import * as v from 'valibot';
import { amount, SightSchema } from '../../../../session/remote/messages';
import { count } from '../../../../storage/records/fields';

// The therapist sees a copy of the client's page, and runs no board of her own. So a drag, a falling tower, a scan's
// highlight and the client's language and print size all show as they are, and nothing on her side can answer.

/** An element: a number that it keeps for as long as it lives, its tag, its attributes and what is in it. */
export type Thing = [number: number, tag: string, attributes: Record<string, string>, children: (Thing | string)[]];

const side = v.pipe(amount, v.minValue(100), v.maxValue(10_000));

/** The client's screen at one moment. `body` is checked as it is painted. */
export const FrameSchema = v.object({
  kind: v.literal('frame'),
  stay: v.string(),
  number: count,
  sight: SightSchema,
  width: side,
  height: side,
  sheets: v.pipe(v.array(v.string()), v.maxLength(200)),
  root: v.record(v.string(), v.string()),
  body: v.array(v.unknown()),
  scrolled: v.array(v.tuple([count, amount, amount])),
  /** The latest touches, each with a number of its own. */
  touches: v.pipe(v.array(v.object({ number: count, x: amount, y: amount })), v.maxLength(20)),
});
export type Frame = v.InferOutput<typeof FrameSchema>;
