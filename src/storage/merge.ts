import { canonical, compareText, isSame, putTogether, takeApart, type Cell, type Parts, type Version } from './cells';
import type { SessionStep } from './records/session';
import type { FieldKind, Stored, StoredGame, StoredItem, StoredRecord, StoredSession } from './records/stored';
import { deviceOf, UNCHANGED } from './stamp';

/** Above zero when `a` wins. Every such order is total, which is what makes merging lawful. */
type Order<Value> = (a: Value, b: Value) => number;

const winner = <Value>(order: Order<Value>, a: Value, b: Value): Value => (order(a, b) >= 0 ? a : b);
const byContent: Order<unknown> = (a, b) => (isSame(a, b) ? 0 : compareText(canonical(a), canonical(b)));
const byStamp: Order<Cell> = (a, b) => compareText(a.stamp, b.stamp) || byContent(a.value, b.value);

/** The entries of both, with `join` deciding where both have a key. */
function union<Value>(
  a: Iterable<readonly [string, Value]>,
  b: Iterable<readonly [string, Value]>,
  join: (a: Value, b: Value, key: string) => Value,
): Map<string, Value> {
  const all = new Map<string, Value>();
  for (const [key, value] of [...a, ...b]) {
    const known = all.get(key);
    all.set(key, known === undefined ? value : join(known, value, key));
  }
  return all;
}

const PROGRESS: readonly SessionStep['status'][] = ['waiting', 'skipped', 'started', 'done'];

/** How far on a session's cell is, for those that only move forward. Results from home may come in any order. */
function progressOf(pointer: string, { value }: Cell, home: boolean): number {
  if (value === undefined) return -Infinity;
  if (pointer.endsWith('/activeMs')) return Number(value);
  if (home && pointer.endsWith('/status')) return PROGRESS.indexOf(value as SessionStep['status']);
  return home && pointer === '/endedAt' ? Date.parse(String(value)) : -Infinity;
}

function cellOrder(pointer: string, session: { home: boolean } | undefined): Order<Cell> {
  // The same results filed again must change nothing, so the first filing keeps its time.
  if (pointer === '/updatedAt') return (a, b) => compareText(a.stamp, b.stamp) || Number(b.value) - Number(a.value);
  if (pointer === '/bestTower') return (a, b) => (Number(a.value) || 0) - (Number(b.value) || 0) || byStamp(a, b);
  if (!session) return byStamp;
  return (a, b) => progressOf(pointer, a, session.home) - progressOf(pointer, b, session.home) || byStamp(a, b);
}

const isReplaced = ({ text }: Version): number => Number(text === undefined);
const versionOrder: Order<Version> = (a, b) =>
  compareText(a.stamp, b.stamp) || isReplaced(a) - isReplaced(b) || byContent(a.text, b.text);

/** Each device's last version stands until an edit that started from it marks it as replaced. */
function mergeVersions(a: Version[], b: Version[]): Version[] {
  const byDevice = [...a, ...b].map((version) => [deviceOf(version.stamp), version] as const);
  return [...union(byDevice, [], (one, other) => winner(versionOrder, one, other)).values()];
}

/** Version 1 saved a plan's steps as one list, so steps that only an earlier list had were removed on purpose. */
function dropEarlierSteps({ cells }: Parts): void {
  const from = cells.get('/stepsFrom')?.stamp ?? UNCHANGED;
  for (const [pointer, { stamp }] of cells)
    if (/^\/(steps|places)\//.test(pointer) && stamp < from) cells.delete(pointer);
}

function mergeFields(a: Stored<FieldKind>, b: Stored<FieldKind>): Stored<FieldKind> {
  const session = a.kind === 'session' && b.kind === 'session' ? { home: Boolean(a.home || b.home) } : undefined;
  const [one, other] = [takeApart(a), takeApart(b)];
  const parts = {
    cells: union(one.cells, other.cells, (x, y, pointer) => winner(cellOrder(pointer, session), x, y)),
    texts: union(one.texts, other.texts, mergeVersions),
  };
  if (a.kind === 'plan') dropEarlierSteps(parts);
  return putTogether(a.kind, a.id, parts);
}

const firstStampOf = (item: StoredItem): string => item.firstStamp ?? item.stamp;

function mergeItem(a: StoredItem, b: StoredItem): StoredItem {
  const played = ({ stamp, firstStamp, place, corrections, ...value }: StoredItem): Cell => ({ stamp, value });
  const { stamp, value } = winner(byStamp, played(a), played(b));
  const [firstStamp] = [firstStampOf(a), firstStampOf(b)].sort();
  const place = Math.min(a.place ?? Infinity, b.place ?? Infinity);
  const [ours, theirs] = [Object.entries(a.corrections ?? {}), Object.entries(b.corrections ?? {})];
  const corrections = union<Cell>(ours, theirs, (x, y) => winner(byStamp, x, y));
  return {
    ...(value as StoredItem),
    stamp,
    ...(firstStamp !== stamp && { firstStamp }),
    ...(place < Infinity && { place }),
    ...(corrections.size > 0 && { corrections: Object.fromEntries(corrections) }),
  };
}

/** An item without the extras that say nothing, as it would be after any merge. */
const tidy = (item: StoredItem): StoredItem => (item.corrections || item.firstStamp ? mergeItem(item, item) : item);

/** A list that came whole keeps its order. Items saved one by one follow, by when they ended and were first saved. */
const playedOrder: Order<StoredItem> = (a, b) =>
  (a.place ?? Infinity) - (b.place ?? Infinity) ||
  Date.parse(a.time) - Date.parse(b.time) ||
  compareText(firstStampOf(a), firstStampOf(b)) ||
  compareText(a.id, b.id);

/** A session's items and quick notes, each once and in their fixed order. */
export function unionsOf(
  ...copies: Pick<StoredSession, 'items' | 'quickNotes'>[]
): Pick<StoredSession, 'items' | 'quickNotes'> {
  const items = copies.flatMap((copy) => copy.items).map((item) => [item.id, item] as const);
  const notes = copies.flatMap((copy) => copy.quickNotes ?? []).map((note) => [canonical(note), note] as const);
  return {
    quickNotes: [...new Map(notes)]
      .sort(([aKey, a], [bKey, b]) => Date.parse(a.time) - Date.parse(b.time) || compareText(aKey, bKey))
      .map(([, note]) => note),
    items: [...union(items, [], mergeItem).values()].map(tidy).sort(playedOrder),
  };
}

const gameOrder: Order<StoredGame> = (a, b) =>
  a.revision - b.revision || compareText(a.stamp, b.stamp) || byContent(a, b);

/** Two copies of one record as one. The result is the same in whatever order, and however often, copies are merged. */
export function merge<Record extends StoredRecord>(a: Record, b: Record): Record;
export function merge(a: StoredRecord, b: StoredRecord): StoredRecord {
  if (a.kind === 'game' || b.kind === 'game') return winner(gameOrder, a as StoredGame, b as StoredGame);
  const fields = mergeFields(a, b);
  return a.kind === 'session' && b.kind === 'session' ? { ...fields, ...unionsOf(a, b) } : fields;
}

/** The records, with the copies of each merged into one. */
export function mergeCopies<Record extends StoredRecord>(records: readonly Record[]): Record[] {
  const byId = records.map((record) => [`${record.kind} ${record.id}`, record] as const);
  return [...union(byId, [], (a, b) => merge(a, b)).values()];
}
