import { detect } from 'chardet';

/**
 * JSON is UTF-8, or the UTF-16 that some editors save. Any other guess is ignored: a file's start may be plain ASCII
 * while its one accent comes later. Bytes that are neither fail, and never turn into other letters.
 */
export function decoderFor(start: Uint8Array): TextDecoder {
  const encoding = detect(start.subarray(0, 4));
  return new TextDecoder(encoding?.startsWith('UTF-16') ? encoding : 'utf-8', { fatal: true });
}

/**
 * A spreadsheet's text is Unicode, or else what Windows saves in English and Spanish. A guess from letter counts is no
 * use here: it takes a long English text in UTF-8 with one accented name for Latin-1.
 */
export function textOf(bytes: Uint8Array): string {
  try {
    return decoderFor(bytes).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
