import * as v from 'valibot';
import { newId } from '../../storage/id';
import { readLocalOr, writeLocal } from '../../storage/local';
import { timestamp } from '../../storage/records/fields';
import { localTimestamp } from '../../storage/time';
import { isBlank } from './entry';
import { FIRST_PAD, hasScores, same, type Pad } from './pad';
import { loadPad, PadSchema, savePad, writePad } from './saved';

const KEY = 'earlier-score-pads';
const MOST_KEPT = 8;

const SheetSchema = v.object({ id: v.string(), keptAt: timestamp, pad: PadSchema });
const EarlierSchema = v.object({ version: v.literal(1), sheets: v.array(SheetSchema) });

/** A pad that made way for another. */
export type Sheet = v.InferOutput<typeof SheetSchema>;

/** The latest comes first. */
export function earlierSheets(): Sheet[] {
  return readLocalOr(KEY, EarlierSchema, { version: 1, sheets: [] }).sheets;
}

const writeSheet = (sheet: Sheet): object => ({ ...sheet, pad: writePad(sheet.pad) });

function saveSheets(sheets: readonly Sheet[]): void {
  writeLocal(KEY, { version: 1, sheets: sheets.map(writeSheet) });
}

/** The saved pad is read again, since a tab that was asleep has missed the other's rounds. */
function putAway(next: (current: Pad) => Pad, others: readonly Sheet[]): void {
  const { pad } = loadPad();
  const kept = hasScores(pad) ? [{ id: newId(), keptAt: localTimestamp(), pad }, ...others] : others;
  // A restore may have brought more than are usually kept.
  saveSheets(kept.slice(0, Math.max(MOST_KEPT, earlierSheets().length)));
  savePad(next(pad));
}

/** Starts again with the same players and rules. */
export function startNewSheet(): void {
  putAway((pad) => ({ ...pad, rounds: [], open: undefined }), earlierSheets());
}

/** The sheet changes places with the pad in use, unless another tab has taken it up already. */
export function reopenSheet(id: string): void {
  const sheets = earlierSheets();
  const wanted = sheets.find((sheet) => sheet.id === id);
  const others = sheets.filter((sheet) => sheet !== wanted);
  if (wanted) putAway(() => wanted.pad, others);
}

/** The pad and its earlier sheets, as a backup holds them. */
export const PadsSchema = v.object({ pad: PadSchema, sheets: v.array(SheetSchema) });

export function writePads(): object {
  return { pad: writePad(loadPad().pad), sheets: earlierSheets().map(writeSheet) };
}

/** Whether `pad` is `earlier`, or what it became with more rounds. */
function covers(pad: Pad, earlier: Pad): boolean {
  const [rounds, open] = [earlier.rounds.length, earlier.open ?? []];
  return (
    same([pad.preset, pad.names, pad.rounds.slice(0, rounds)], [earlier.preset, earlier.names, earlier.rounds]) &&
    (pad.rounds.length > rounds || open.every((entry, seat) => isBlank(entry) || same(entry, pad.open?.[seat])))
  );
}

/** Adds the sheets that are not here. The backup's pad is put in use, unless the one in use has scores. */
export function mergePads({ pad, sheets }: v.InferOutput<typeof PadsSchema>, madeAt: string): void {
  const [current, kept] = [loadPad().pad, earlierSheets()];
  const isNew = (other: Pad): boolean =>
    ![current, ...kept.map((sheet) => sheet.pad)].some((own) => covers(own, other));
  const added = sheets.filter((sheet) => isNew(sheet.pad)).map((sheet) => ({ ...sheet, id: newId() }));
  if (!hasScores(pad)) {
    if (same(writePad(current), writePad(FIRST_PAD))) savePad(pad);
  } else if (isNew(pad)) {
    if (hasScores(current)) added.push({ id: newId(), keptAt: madeAt, pad });
    else savePad(pad);
  }
  if (added.length > 0) saveSheets([...kept, ...added].sort((a, b) => Date.parse(b.keptAt) - Date.parse(a.keptAt)));
}
