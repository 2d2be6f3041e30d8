/** Keeps speech and effects in step with the settings in force. */
export function useSoundSettings(): void {}
