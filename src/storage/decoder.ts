import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';

/** JSON is UTF-8, or the marked UTF-16 that some editors save. Other bytes fail, and never turn into other letters. */
export const decoderFor = (start: Uint8Array): TextDecoder =>
  new TextDecoder(getBOMEncoding(start) ?? 'utf-8', { fatal: true });
