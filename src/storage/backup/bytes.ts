import { Gunzip, Gzip } from 'fflate';
import { ENTRY_LIMIT } from '../jsonReader';
import { Refusal } from '../refusal';
import type { OnProgress } from './format';

/** A file's bytes, a piece at a time. Safari 15 cannot loop over a `ReadableStream`. */
export type Bytes = AsyncGenerator<Uint8Array, void>;

const SLICE = 1 << 20;
/** Small, since a slice can unpack to a thousand times its size. */
const PACKED_SLICE = 1 << 12;
/** How many times its size a file may unpack to. A real backup comes to about twelve. */
const UNPACKING_LIMIT = 500;

/** Higher levels are slower, and save little more. */
export const PACKING = { level: 4 } as const;

export async function* bytesOf(file: Blob, onProgress: OnProgress = () => {}): Bytes {
  for (let from = 0; from < file.size; from += SLICE) {
    yield new Uint8Array(await file.slice(from, from + SLICE).arrayBuffer());
    onProgress(Math.min(1, (from + SLICE) / file.size));
  }
}

export async function* gzipped(bytes: Bytes): Bytes {
  const pieces: Uint8Array[] = [];
  const gzip = new Gzip(PACKING, (piece) => pieces.push(piece));
  for await (const piece of bytes) {
    gzip.push(piece);
    yield* pieces.splice(0);
  }
  gzip.push(new Uint8Array(), true);
  yield* pieces;
}

/** Unpacks gzip, and passes any other bytes on as they are. */
export async function* unpacked(bytes: Bytes): Bytes {
  const pieces: Uint8Array[] = [];
  const gunzip = new Gunzip((piece) => pieces.push(piece));
  let isGzip: boolean | undefined;
  let allowed = ENTRY_LIMIT;

  for await (const piece of bytes) {
    isGzip ??= piece[0] === 0x1f && piece[1] === 0x8b;
    if (!isGzip) yield piece;
    for (let from = 0; isGzip && from < piece.length; from += PACKED_SLICE) {
      const slice = piece.subarray(from, from + PACKED_SLICE);
      gunzip.push(slice);
      allowed += slice.length * UNPACKING_LIMIT - pieces.reduce((sum, { length }) => sum + length, 0);
      if (allowed < 0) throw new Refusal('tooLarge');
      yield* pieces.splice(0);
    }
  }
  try {
    if (isGzip) gunzip.push(new Uint8Array(), true);
  } catch {
    throw new Refusal('cutShort');
  }
  yield* pieces;
}
