import { legacyHookDecode as decode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';

/** What spreadsheets save in English and Spanish. Offered more, a detector can take "ñ" for a Polish letter. */
const includeEncodings = ['utf-8', 'windows-1252'];

/** A byte-order mark, which is how UTF-16 is known, overrules the detector. The only accent may be in the last row. */
export const textOf = (bytes: Uint8Array): string =>
  decode(bytes, chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length }).encoding ?? undefined);
