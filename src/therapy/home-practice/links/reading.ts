import { decoderFor } from '../../../storage/decoder';
import { jsonReader } from '../../../storage/jsonReader';
import { parseOrRefuse, problemOf, Refusal, type Problem } from '../../../storage/refusal';
import { inflate, PACKING, readCode, wholeCode, type Allowance } from './code';
import { findLinks, type LinkKind } from './finding';
import {
  FILE_LIMIT,
  LINK_LIMIT,
  MOVE_FORMAT,
  PLAN_FORMAT,
  RESULTS_FORMAT,
  type Format,
  type HomePlan,
  type Move,
  type Results,
} from './formats';
import { assignmentIdOf, unsealResults } from './sealing';

/** In characters. */
export const PASTE_LIMIT = 4_000_000;

export type LinkProblem =
  Extract<Problem, 'empty' | 'otherKind' | 'newer' | 'tooLarge' | 'cutShort' | 'damaged'> | 'tooMany';

interface Refused {
  problem: LinkProblem;
}

/** Encrypted results, which wait for their assignment's keys. */
export interface Sealed {
  assignmentId: string;
  /** Undefined if none of the keys fits. */
  open(keys: readonly string[]): { results: Results } | Refused | undefined;
}

export type Received = { plan: HomePlan } | { move: Move } | { results: Results } | { sealed: Sealed } | Refused;

function parse<Contents>(bytes: Uint8Array, { name, version, schema }: Format<Contents>): Contents {
  const reader = jsonReader({ name, version, fields: Object.keys(schema.entries) });
  reader.write(bytes);
  return parseOrRefuse(schema, reader.end());
}

function orRefused<Read>(read: () => Read): Read | Refused {
  try {
    return read();
  } catch (error) {
    return { problem: problemOf(error) as LinkProblem };
  }
}

function unpacked<Contents>(deflated: Uint8Array, format: Format<Contents>, allowance: Allowance): Contents {
  return parse(new TextEncoder().encode(inflate(deflated, allowance)), format);
}

function sealedResults(bytes: Uint8Array, allowance: Allowance): Sealed {
  const assignmentId = assignmentIdOf(bytes);
  function open(keys: readonly string[]): { results: Results } | undefined {
    const deflated = unsealResults(keys, bytes);
    if (!deflated) return undefined;
    const results = unpacked(deflated, RESULTS_FORMAT, allowance);
    // One family's key must not file results under another's assignment.
    if (results.assignmentId !== assignmentId) throw new Refusal('damaged');
    return { results };
  }
  return { assignmentId, open: (keys) => orRefused(() => open(keys)) };
}

function receive(kind: LinkKind, code: string, allowance: Allowance): Received {
  const { packing, bytes } = readCode(code);
  if (packing === PACKING.sealed) {
    if (kind !== 'results') throw new Refusal('damaged');
    return { sealed: sealedResults(bytes, allowance) };
  }
  if (kind === 'plan') return { plan: unpacked(bytes, PLAN_FORMAT, allowance) };
  if (kind === 'move') return { move: unpacked(bytes, MOVE_FORMAT, allowance) };
  return { results: unpacked(bytes, RESULTS_FORMAT, allowance) };
}

function readText(text: string, limit: number): Received[] {
  if (text.trim() === '') return [{ problem: 'empty' }];
  const allowance = { each: limit, left: FILE_LIMIT };
  const received = findLinks(text, limit).map((found) =>
    'code' in found ? orRefused(() => receive(found.kind, found.code, allowance)) : (found as Refused),
  );
  return received.length > 0 ? received : [{ problem: 'otherKind' }];
}

/** Reads every link in a message. The list is never empty: a text with no link gives one problem. */
export function readLinks(text: string): Received[] {
  return text.length > PASTE_LIMIT ? [{ problem: 'tooLarge' }] : readText(text, LINK_LIMIT);
}

/** A letter through the hub is the code of a results link, and is always encrypted. */
export function readLetter(body: string): { sealed: Sealed } | Refused {
  return orRefused(() => {
    const { packing, bytes } = readCode(wholeCode(body, FILE_LIMIT));
    if (packing !== PACKING.sealed) throw new Refusal('damaged');
    return { sealed: sealedResults(bytes, { each: FILE_LIMIT, left: FILE_LIMIT }) };
  });
}

/** A file holds a link, or a saved message with links, or the JSON that earlier versions saved. */
export async function readPracticeFile(file: Blob): Promise<Received[]> {
  if (file.size > FILE_LIMIT) return [{ problem: 'tooLarge' }];
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return [{ problem: 'damaged' }];
  const bytes = new Uint8Array(buffer);
  const json = orRefused(() => ({ results: parse(bytes, RESULTS_FORMAT) }));
  if (!('problem' in json) || json.problem !== 'otherKind') return [json];
  return readText(new TextDecoder(decoderFor(bytes).encoding).decode(bytes), FILE_LIMIT);
}
