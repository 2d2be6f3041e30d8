import * as v from 'valibot';

export type Problem =
  'empty' | 'otherKind' | 'newer' | 'tooLarge' | 'cutShort' | 'damaged' | 'needsPassphrase' | 'wrongPassphrase';

/** Why a file or a link is turned away. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem);
    this.problem = problem;
  }
}

/** Whatever else goes wrong in reading is put down to damage. */
export function problemOf(error: unknown): Problem {
  return error instanceof Refusal ? error.problem : 'damaged';
}

/** Looks at how a file starts, so that kind and version are known even if the rest is missing or has a new shape. */
export function checkFormat(text: string, format: string, version: number): void {
  const start = text.trimStart().slice(0, 1000);
  if (start === '') throw new Refusal('empty');
  if (!start.startsWith('{') || /"format"\s*:\s*"([^"]*)"/.exec(start)?.[1] !== format) {
    throw new Refusal(`{"format":"${format}"`.startsWith(start) ? 'cutShort' : 'otherKind');
  }
  if (Number(/"version"\s*:\s*(\d+)/.exec(start)?.[1]) > version) throw new Refusal('newer');
}

export function parseOrRefuse<Value>(schema: v.GenericSchema<unknown, Value>, json: string): Value {
  try {
    return v.parse(schema, JSON.parse(json), { abortEarly: true });
  } catch {
    throw new Refusal('damaged');
  }
}

/** UTF-8, or the UTF-16 that some editors save. Bytes that are neither fail, and never turn into other letters. */
export function decoderFor([first, second]: Uint8Array): TextDecoder {
  const wide: Record<string, string> = { '255 254': 'utf-16le', '254 255': 'utf-16be' };
  return new TextDecoder(wide[`${first} ${second}`] ?? 'utf-8', { fatal: true });
}
