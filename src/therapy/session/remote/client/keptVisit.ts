import * as v from 'valibot';
import type { Followed } from '../../../../session/remote/following';
import type { Ledger } from '../../../../session/remote/ledger';
import type { OpenSession } from '../../../../session/session';
import { readForTab, writeForTab } from '../../../../storage/local';
import { KeepsakesSchema } from '../../../../storage/records/keepsakes';

const KEY = 'other-screen';

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;

/** Only this tab writes it, and it is gone with the session, so its insides are not checked. */
const KeptVisitSchema = v.object({
  version: v.literal(1),
  secret: v.string(),
  identity: v.string(),
  play: v.optional(
    v.object({
      session: v.custom<OpenSession>(isObject),
      followed: v.custom<Followed>(isObject),
      ledger: v.custom<Ledger>(isObject),
      keepsakes: KeepsakesSchema,
      /** How far the therapist's clock is ahead of this device's. */
      ahead: v.number(),
    }),
  ),
});
export type KeptVisit = v.InferOutput<typeof KeptVisitSchema>;
export type Play = NonNullable<KeptVisit['play']>;

/** What lets the client's screen carry on after a reload, even offline. */
export const readVisit = (): KeptVisit | undefined => readForTab(KEY, KeptVisitSchema);

/** The visit that the tab is on. One that is still handing in its last report must not write over it. */
let current: string | undefined;

export function beginVisit(visit: KeptVisit): void {
  current = visit.identity;
  keepVisit(visit);
}

export function keepVisit(visit: KeptVisit): void {
  if (visit.identity === current) writeForTab(KEY, visit);
}

export function forgetVisit({ identity }: KeptVisit): void {
  if (identity !== current) return;
  current = undefined;
  writeForTab(KEY, undefined);
}
