import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { readLocalOr, writeLocal } from '../storage/local';

const KEY = 'hub-info';
const RETRY_MS = 10_000;

/** `address` is where other devices reach the hub, if it was told. `reachable` is false if none can. */
const HubSchema = v.object({
  reachable: v.boolean(),
  address: v.optional(v.string()),
  /** This browser runs where the hub does, so it needs no invitation. */
  ownMachine: v.optional(v.boolean()),
});
export type HubInfo = v.InferOutput<typeof HubSchema>;

/** A static host serves the built `hub.json`, which says that there is no hub. The hub answers in its place. */
const AnswerSchema = v.object({ version: v.literal(1), hub: v.nullable(HubSchema) });

export type HubState = HubInfo | 'none' | 'unreachable';

function lastAnswer(): HubInfo | 'none' | undefined {
  const answer = readLocalOr(KEY, v.nullable(AnswerSchema), null);
  return answer ? (answer.hub ?? 'none') : undefined;
}

/** What the host said when it was last asked. */
export function knownHub(): HubInfo | null {
  const hub = lastAnswer();
  return typeof hub === 'object' ? hub : null;
}

export async function askHost(): Promise<HubState> {
  try {
    const response = await fetch('hub.json', { cache: 'no-store' });
    const answer = v.parse(AnswerSchema, await response.json());
    writeLocal(KEY, answer);
    return answer.hub ?? 'none';
  } catch {
    return knownHub() ? 'unreachable' : 'none';
  }
}

/** Whether this page has a hub that answers now. The last answer stands in meanwhile, and a first visit has none. */
export function useHub(): HubState | undefined {
  const [hub, setHub] = useState<HubState | undefined>(lastAnswer);
  useEffect(() => void askHost().then(setHub), []);
  useEffect(() => {
    if (hub !== 'unreachable') return;
    const timer = setInterval(() => document.hidden || void askHost().then(setHub), RETRY_MS);
    return () => clearInterval(timer);
  }, [hub]);
  return hub;
}

/** The address that links for other devices start with. */
export function addressForOthers(hub: HubInfo | null = knownHub()): string {
  return hub?.address ?? location.origin + location.pathname;
}
