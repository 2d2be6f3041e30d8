/** Speaks, cutting off what was being said unless `queue` is set. Always settles, at once when speech is off. */
export function say(_text: string, _options: { queue?: boolean } = {}): Promise<void> {
  return Promise.resolve();
}

export function hush(): void {}

export function sayLabel(_text: string): void {}

export function isSpeaking(): boolean {
  return false;
}
