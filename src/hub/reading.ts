import * as v from 'valibot';
import { RequestSchema, type Refusal, type Request } from '../remote/protocol';
import { LIMITS, type Rate, type Rates } from './limits';
import type { Visitor } from './serving';

const BULKY: readonly unknown[] = [
  'start',
  'push',
  'ring',
  'openMailboxes',
  'mail',
  'collect',
  'post',
] satisfies Request['kind'][];

const kindOf = (sent: unknown): unknown => (sent as { kind?: unknown } | null | undefined)?.kind;

export const isSignal = (sent: unknown): boolean => kindOf(sent) === 'signal';

/** A message's size as JSON. One that is nested too deeply to write counts as the longest that there can be. */
export function bytesOf(message: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(message) ?? '');
  } catch {
    return LIMITS.messageBytes;
  }
}

function longestFor(sent: unknown): number {
  if (isSignal(sent)) return LIMITS.signalBytes;
  return BULKY.includes(kindOf(sent)) ? LIMITS.bulkyRequestBytes : LIMITS.requestBytes;
}

/** Counts a request against the rates, and checks its size and its form. */
export async function readRequest(
  sent: unknown,
  { socket, address }: Visitor,
  rates: Rates,
): Promise<Request | Refusal> {
  const bytes = bytesOf(sent);
  const [count, size] = isSignal(sent) ? (['signals', 'signalBytes'] as const) : (['requests', 'bytes'] as const);
  // A socket that is over its own rate uses up nothing of its neighbors'.
  const charges: [Rate, string, number][] = [
    [`${count}PerSocket`, socket, 1],
    [`${size}PerSocket`, socket, bytes],
    [`${count}PerAddress`, address, 1],
    [`${size}PerAddress`, address, bytes],
  ];
  for (const charge of charges) if (!(await rates.allows(...charge))) return 'tooFast';
  if (bytes > longestFor(sent)) return 'tooLarge';
  const { success, output, issues } = v.safeParse(RequestSchema, sent, { abortEarly: true });
  if (success) return output;
  return issues[0].type === 'max_length' && issues[0].path?.at(-1)?.key === 'body' ? 'tooLarge' : 'malformed';
}
