export type Effect = 'clack' | 'chime' | 'cluck' | 'topple' | 'finish';

/** `force` runs from 0 to 1. */
export function playEffect(_effect: Effect, _force = 1): void {}
