import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { problemOf, Refusal } from '../../../storage/refusal';

/** In bytes, once unpacked. */
export const LINK_LIMIT = 1_000_000;

const CODE_VERSION = 1;
const CHECK_LENGTH = 8;
/** Small, since a slice can unpack to a thousand times its size. */
const SLICE = 512;

/** FNV-1a. Deflate has no check of its own, and one changed letter could change a result. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(CHECK_LENGTH, '0');
}

/**
 * `1-LENGTH-` + deflated text in base64url + a checksum. The length tells a code that was cut short from
 * one with words after it, and the checksum ends it in a letter or digit, which no messaging app trims.
 */
export function pack(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text)), true));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${CODE_VERSION}-${body.length}-${body}${checksum(body)}`;
}

function inflate(body: string, limit: number): string {
  const bytes = strToU8(atob(body.replaceAll('-', '+').replaceAll('_', '/')), true);
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  const inflater = new Inflate((part, last) => {
    size += part.length;
    if (size > limit) throw new Refusal('tooLarge');
    text += decoder.decode(part, { stream: !last });
  });
  for (let from = 0; from < bytes.length; from += SLICE) {
    inflater.push(bytes.subarray(from, from + SLICE), from + SLICE >= bytes.length);
  }
  return text;
}

/** Whatever follows the code is ignored. Unpacking fails only with a `Refusal`. */
export function unpack(code: string, limit = LINK_LIMIT): string {
  if (Number(/^(\d+)-/.exec(code)?.[1]) > CODE_VERSION) throw new Refusal('newer');
  const [head, length] = /^1-(\d+)-/.exec(code) ?? [];
  if (!head) throw new Refusal(/^(1(-\d*)?)?$/.test(code) ? 'cutShort' : 'damaged');
  if (Number(length) > 2 * limit) throw new Refusal('tooLarge');

  const end = head.length + Number(length);
  if (code.length < end + CHECK_LENGTH) throw new Refusal('cutShort');
  const body = code.slice(head.length, end);
  if (checksum(body) !== code.slice(end, end + CHECK_LENGTH)) throw new Refusal('damaged');
  try {
    return inflate(body, limit);
  } catch (error) {
    throw new Refusal(problemOf(error));
  }
}
