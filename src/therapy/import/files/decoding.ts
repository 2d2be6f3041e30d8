import { legacyHookDecode as decode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';
import { LIMITS, MEGABYTE } from './sheet';

const SEARCH = {
  // Offered more than spreadsheets save in English and Spanish, a detector can take "ñ" for a Polish letter.
  includeEncodings: ['utf-8', 'windows-1252'],
  // The only accent may be in the last row.
  maxBytes: LIMITS.megabytes * MEGABYTE,
};

/** A byte-order mark, which is how UTF-16 is known, overrules the detector. */
export const textOf = (bytes: Uint8Array): string => decode(bytes, chardet.detect(bytes, SEARCH).encoding ?? undefined);
