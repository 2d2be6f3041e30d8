import { NOTE_PARTS } from './records/session';
import type { FieldKind, Stored } from './records/stored';
import type { Stamp } from './stamp';

/** The smallest part of a record that has a stamp of its own. A cell with no value has been cleared. */
export interface Cell {
  stamp: Stamp;
  value?: unknown;
}

/** By JSON pointer, such as `/levels/i-spy`. */
export type Cells = Map<string, Cell>;

/** A version of a text. One with no `text` has been replaced, and so have all earlier ones from its device. */
export interface Version {
  stamp: Stamp;
  text?: string;
}

/** A record taken apart. Lists that merge as unions are not among the parts. */
export interface Parts {
  cells: Cells;
  texts: Map<string, Version[]>;
}

interface Shape {
  /** Objects in which each entry is a cell. */
  maps?: readonly string[];
  /** Maps that a record lacks while they are empty. */
  sparse?: readonly string[];
  /** Lists of objects, in which each field of each object is a cell. */
  lists?: readonly string[];
  texts?: readonly string[];
  unions?: readonly string[];
}

const KEEPSAKES = ['hatched', 'gifts', 'seen', 'spots', 'placed'];

const SHAPES: Record<FieldKind, Shape> = {
  client: { maps: ['levels', 'settings'], sparse: [...KEEPSAKES, 'due', 'absences'], texts: ['notes'] },
  player: { maps: ['levels', 'settings'], sparse: KEEPSAKES },
  plan: { maps: ['steps', 'places'] },
  goal: { texts: ['wording', 'comment'] },
  assignment: { maps: ['keys'] },
  group: { maps: ['members'] },
  therapist: {},
  session: { lists: ['steps'], texts: NOTE_PARTS, unions: ['items', 'quickNotes'] },
  deletion: {},
};

const NOT_FIELDS = ['kind', 'id', 'stamps', 'texts'];

export const textFields = (kind: FieldKind): readonly string[] => SHAPES[kind].texts ?? [];

const pointerTo = (key: string): string => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
const keysOf = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

export const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** JSON with its keys in order, so that equal values give equal text. */
export function canonical(value: unknown): string {
  const sorted = (_: string, part: unknown): unknown =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => compareText(a, b)))
      : part;
  return JSON.stringify(value, sorted) ?? '';
}

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b) || canonical(a) === canonical(b);
}

/** The value of each cell of a record, by pointer. */
export function valuesOf(kind: FieldKind, fields: object): Map<string, unknown> {
  const { maps = [], sparse = [], lists, texts = [], unions = [] } = SHAPES[kind];
  const values = new Map<string, unknown>();
  function add(pointer: string, value: unknown, depth: number): void {
    if (value === undefined) return;
    if (depth === 0) values.set(pointer, value);
    else for (const [key, part] of Object.entries(value as object)) add(pointer + pointerTo(key), part, depth - 1);
  }
  for (const [field, value] of Object.entries(fields)) {
    if (NOT_FIELDS.includes(field) || texts.includes(field) || unions.includes(field)) continue;
    add(pointerTo(field), value, lists?.includes(field) ? 2 : Number(maps.includes(field) || sparse.includes(field)));
  }
  return values;
}

/** Every version of a text that a record knows of. */
export function versionsOf(record: Omit<Stored<FieldKind>, 'kind'>, field: string): Version[] {
  const text: unknown = Reflect.get(record, field);
  const shown = typeof text === 'string' ? [{ stamp: record.stamps[`/${field}`] ?? record.stamps['*'], text }] : [];
  return [...shown, ...(record.texts?.[field] ?? [])];
}

export function takeApart(record: Stored<FieldKind>): Parts {
  const { '*': usual, ...named } = record.stamps;
  const texts = new Map(Object.entries<Version[]>(record.texts ?? {}));
  const cells: Cells = new Map(Object.entries(named).map(([pointer, stamp]) => [pointer, { stamp }]));
  for (const [pointer, value] of valuesOf(record.kind, record)) {
    cells.set(pointer, { stamp: named[pointer] ?? usual, value });
  }
  for (const field of textFields(record.kind)) {
    cells.delete(`/${field}`);
    texts.set(field, versionsOf(record, field));
  }
  return { cells, texts };
}

/** Sets a value deep in an object. Keys come from files, so `__proto__` must be a key like any other. */
function setAt(target: object, [key = '', ...rest]: string[], value: unknown): void {
  const own = Object.hasOwn(target, key) ? (Reflect.get(target, key) as object) : {};
  const part = rest.length > 0 ? own : value;
  Object.defineProperty(target, key, { value: part, enumerable: true, writable: true, configurable: true });
  if (rest.length > 0) setAt(own, rest, value);
}

/** The one record that these parts make, whatever their order. A text's field shows its newest version with words. */
export function putTogether<Of extends FieldKind>(kind: Of, id: string, parts: Parts): Stored<Of> {
  const { maps = [], lists = [], texts: known = [] } = SHAPES[kind];
  const cells = new Map(parts.cells);
  const texts: [string, Version[]][] = [];
  for (const [field, unsorted] of parts.texts) {
    const versions = [...unsorted].sort(
      (a, b) => compareText(b.stamp, a.stamp) || compareText(canonical(b), canonical(a)),
    );
    const live = known.includes(field) ? versions.filter(({ text }) => text !== undefined) : [];
    const shown = live.find(({ text }) => text) ?? live[0];
    if (shown) cells.set(`/${field}`, { stamp: shown.stamp, value: shown.text });
    const others = versions.filter((version) => version !== shown);
    if (others.length > 0) texts.push([field, others]);
  }

  const record = Object.fromEntries([
    ['kind', kind],
    ['id', id],
    ...maps.map((field) => [field, {}]),
    ...lists.map((field) => [field, []]),
  ]) as object;
  const filled = [...cells].filter(([, { value }]) => value !== undefined);
  for (const [pointer, { value }] of filled) setAt(record, keysOf(pointer), value);

  // Most fields keep the stamp that they were made with, so only the later stamps are written out.
  const [usual = ''] = filled.map(([, { stamp }]) => stamp).sort();
  const named = [...cells].filter(([, { stamp, value }]) => stamp !== usual || value === undefined);
  const stamps = { '*': usual, ...Object.fromEntries(named.map(([pointer, { stamp }]) => [pointer, stamp])) };
  return { ...record, stamps, ...(texts.length > 0 && { texts: Object.fromEntries(texts) }) } as Stored<Of>;
}
