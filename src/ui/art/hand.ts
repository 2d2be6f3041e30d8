/** A pointing hand, 48 × 56, with its fingertip at (18, 3). */
export const HAND =
  'M14 7a4.5 4.5 0 0 1 9 0v15c1-4 8-3 8 1 1-3 7-2 7 2 2-3 7-1 7 3v11c0 9-6 14-15 14h-4c-6 0-9-3-12-7L4 33c-3-5 3-9 7-5l3 3z';
