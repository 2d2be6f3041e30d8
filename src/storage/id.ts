/** `crypto.randomUUID` is missing on plain http, but this works anywhere. */
function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const newId = (): string => randomHex(10);

/** 128 bits, for something that nobody may guess. */
export const newToken = (): string => randomHex(16);

export function freshSeed(): number {
  return (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % 2 ** 31;
}

/** The seed that a link names, or else a fresh one that is short enough to type from a worksheet. */
export function seedFrom(text?: string | null): number {
  if (text && /^-?\d{1,15}$/.test(text)) return Number(text);
  return freshSeed() % 1_000_000;
}
