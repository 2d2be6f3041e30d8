import { detect } from 'chardet';

/**
 * JSON is UTF-8, or the UTF-16 that some editors save. Any other guess is ignored: a file's start may be plain ASCII
 * while its one accent comes later. Bytes that are neither fail, and never turn into other letters.
 */
export function decoderFor(start: Uint8Array): TextDecoder {
  const encoding = detect(start.subarray(0, 4));
  return new TextDecoder(encoding?.startsWith('UTF-16') ? encoding : 'utf-8', { fatal: true });
}
