import * as v from 'valibot';
import { readLocal, setAsideLocal, writeLocal } from '../../storage/local';
import { SetupSchema } from '../match/setup';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../rules/houseRules';
import { TileSchema } from '../rules/record';
import type { Entry } from './entry';
import { FIRST_PAD, padProblem, type Pad } from './pad';

const KEY = 'score-pad';

const RoundSchema = v.array(
  v.union([v.object({ tiles: v.array(TileSchema) }), v.object({ typed: v.string(), yolked: v.boolean() })]),
);

export const PadSchema: v.GenericSchema<unknown, Pad> = v.pipe(
  v.object({
    version: v.literal(1),
    preset: SetupSchema.entries.preset,
    changes: SetupSchema.entries.changes,
    names: v.pipe(v.array(v.string()), v.minLength(FEWEST_PLAYERS), v.maxLength(MOST_PLAYERS)),
    rounds: v.array(RoundSchema),
    open: v.optional(RoundSchema),
  }),
  v.check(({ names, rounds, open }) => [...rounds, open ?? names].every(({ length }) => length === names.length)),
  v.check((pad) => (pad.open ? !padProblem(pad) : pad.rounds.length === 0)),
);

export function writePad({ preset, changes, names, rounds, open }: Pad): object {
  const written = (entries: readonly Entry[]): object[] =>
    entries.map((entry) => ('tiles' in entry ? { tiles: entry.tiles.map(({ id }) => id) } : entry));
  return { version: 1, preset, changes, names, rounds: rounds.map(written), open: open && written(open) };
}

export function loadPad(): { pad: Pad; damaged: boolean } {
  const stored = readLocal(KEY, PadSchema);
  return { pad: stored.status === 'found' ? stored.value : FIRST_PAD, damaged: stored.status === 'damaged' };
}

/** A pad that cannot be read is set aside, not written over. */
export function savePad(pad: Pad): void {
  if (loadPad().damaged) setAsideLocal(KEY);
  writeLocal(KEY, writePad(pad));
}
