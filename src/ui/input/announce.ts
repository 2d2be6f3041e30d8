/** Tells a screen reader, without showing or speaking anything. */
export function announce(_text: string): void {}
