/** The therapist's three buttons, and their keys. */
export const SCORES = [
  { score: 'right', icon: 'check', key: '1' },
  { score: 'cued', icon: 'hint', key: '2' },
  { score: 'missed', icon: 'close', key: '3' },
] as const;
