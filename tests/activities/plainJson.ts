export const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** The paths of all that JSON would change. A field that is `undefined` reads the same once it is left out. */
export function faultsAsJson(value: unknown, path = ''): string[] {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return [];
  if (Array.isArray(value)) return [...value].flatMap((inner, at) => faultsAsJson(inner, `${path}[${at}]`));
  if (typeof value !== 'object' || Object.getPrototypeOf(value) !== Object.prototype)
    return [`${path}: ${String(value)}`];
  return Object.entries(value).flatMap(([key, inner]) =>
    inner === undefined ? [] : faultsAsJson(inner, `${path}.${key}`),
  );
}
