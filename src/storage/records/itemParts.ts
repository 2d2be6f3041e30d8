import type { SessionItem } from './session';

/** By name: a field, such as `counted`, or one entry of a group, such as `cues/verbal`. A cleared part is `undefined`. */
export type ItemParts = Readonly<Record<string, unknown>>;

/** Each entry of these is corrected by itself, so that mending one kind of cue leaves the others alone. */
const GROUPS = ['cues', 'values', 'dials'];

export function partsOf(item: SessionItem): ItemParts {
  const parts = Object.entries(item).flatMap(([field, value]: [string, unknown]) =>
    GROUPS.includes(field)
      ? Object.entries(value ?? {}).map(([entry, part]) => [`${field}/${entry}`, part])
      : [[field, value]],
  );
  return Object.fromEntries(parts) as ItemParts;
}

function withEntry(object: object | undefined, key: string, value: unknown): object {
  return Object.fromEntries(Object.entries({ ...object, [key]: value }).filter(([, kept]) => kept !== undefined));
}

export function withParts<Fields extends object>(item: Fields, parts: ItemParts): Fields {
  return Object.entries(parts).reduce((last, [name, value]) => {
    const [field = name, entry] = name.split('/');
    const whole = entry === undefined ? value : withEntry(Reflect.get(last, field) as object | undefined, entry, value);
    return withEntry(last, field, whole) as Fields;
  }, item);
}
