import { isSame, putTogether, textFields, valuesOf, versionsOf, type Cells, type Version } from './cells';
import type { TextVersion, WithTexts } from './records/fields';
import { partsOf, type ItemParts } from './records/itemParts';
import type { SessionItem } from './records/session';
import type { FieldKind, Stored } from './records/stored';
import { deviceOf, UNCHANGED, type Stamp } from './stamp';

/** A record's own fields, as a read gave them or as an edit left them. */
export type Fields = { id: string } & WithTexts<string>;

/** A new text, or none, in place of the versions that the writer had in front of them. */
export interface TextEdit {
  field: string;
  text: string | undefined;
  from: readonly Stamp[];
}

/** The fields that differ, with their values in `after`, so that a form can save only those. A cleared field is `undefined`. */
export function changedFields<Shape extends object>(before: Shape, after: Shape): Partial<Shape> {
  const fields = Object.keys({ ...before, ...after }) as (keyof Shape)[];
  const changed = fields.filter((field) => !isSame(before[field], after[field]));
  return Object.fromEntries(changed.map((field) => [field, after[field]])) as Partial<Shape>;
}

export function changedParts(before: SessionItem, after: SessionItem): ItemParts {
  return changedFields(partsOf(before), partsOf(after));
}

/** Every field with one stamp. */
export function stampAll<Of extends FieldKind>(
  kind: Of,
  fields: Fields & Record<string, unknown>,
  stamp: Stamp,
): Stored<Of> {
  return stampChanges(kind, undefined, fields, stamp);
}

function versionsAfter({ text, from }: TextEdit, stamp: Stamp): Version[] {
  // A device's new version replaces its earlier ones unasked.
  const replaced = from.filter((other) => deviceOf(other) !== deviceOf(stamp)).map((other) => ({ stamp: other }));
  return [text === undefined ? { stamp } : { stamp, text }, ...replaced];
}

/** The texts that differ, each in place of the version that `before` showed. */
function textEdits(kind: FieldKind, before: Fields | undefined, after: Fields): TextEdit[] {
  return textFields(kind).flatMap((field) => {
    const [was, text] = [before && Reflect.get(before, field), Reflect.get(after, field)] as (string | undefined)[];
    const shown = before?.versions?.[field]?.filter((version) => version.text === was) ?? [];
    return was === text ? [] : [{ field, text, from: shown.map(({ stamp }) => stamp) }];
  });
}

/**
 * An edit as a record that can be merged: what differs has the new stamp, and the rest has one that never wins.
 * The rest is there so that the change is a whole record even if the stored one has gone.
 */
export function stampChanges<Of extends FieldKind>(
  kind: Of,
  before: Fields | undefined,
  after: Fields,
  stamp: Stamp,
  texts: readonly TextEdit[] = textEdits(kind, before, after),
): Stored<Of> {
  const values = ({ versions, ...fields }: Fields): Map<string, unknown> => valuesOf(kind, fields);
  const [was, now] = [before ? values(before) : new Map<string, unknown>(), values(after)];
  const cells: Cells = new Map([...was.keys()].map((pointer) => [pointer, { stamp }]));
  for (const [pointer, value] of now) {
    const same = pointer !== '/updatedAt' && isSame(value, was.get(pointer));
    cells.set(pointer, { stamp: same ? UNCHANGED : stamp, value });
  }
  const versions = texts.map((edit) => [edit.field, versionsAfter(edit, stamp)] as const);
  return putTogether(kind, after.id, { cells, texts: new Map(versions) });
}

/** A stored record's own fields, with the live versions of its texts in place of the stamps. */
export function unstamped<Record extends Omit<Stored<FieldKind>, 'kind'> & { kind: FieldKind }>(
  record: Record,
): Omit<Record, 'kind' | 'stamps' | 'texts'> & WithTexts<string> {
  const { kind, stamps, texts, ...fields } = record;
  const versions = textFields(kind)
    .map(
      (field) =>
        [field, versionsOf(record, field).filter((one): one is TextVersion => one.text !== undefined)] as const,
    )
    .filter(([, live]) => live.length > 0);
  return versions.length > 0 ? { ...fields, versions: Object.fromEntries(versions) } : fields;
}
