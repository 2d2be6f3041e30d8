import * as v from 'valibot';

export type Problem =
  | 'empty'
  | 'otherKind'
  | 'otherBackup'
  | 'newer'
  | 'tooLarge'
  | 'cutShort'
  | 'damaged'
  | 'needsPassphrase'
  | 'needsLock'
  | 'wrongPassphrase';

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

export function parseOrRefuse<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Value {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (!parsed.success) throw new Refusal('damaged');
  return parsed.output;
}
