import { JSONParser, TokenType } from '@streamparser/json';
import { decoderFor } from './decoder';
import { problemOf, Refusal, type Problem } from './refusal';

/** The most bytes in one field or one entry of the list, white space included. Each is held in memory whole. */
export const ENTRY_LIMIT = 20_000_000;
const DEPTH_LIMIT = 50;

/** A kind of file: one JSON object with a `format`, a `version` and these fields, in any order. */
export interface JsonFormat {
  name: string;
  /** The newest version that can be read. */
  version: number;
  /** A therapist's backup and a family's are easily mixed up, so each names the other's `format`. */
  otherBackup?: string;
  fields: readonly string[];
  /** A further field: a list that may be too long to hold, whose entries are handed over one at a time. */
  list?: { field: string; onEntry(entry: unknown): void };
}

/** Both methods fail only with a `Refusal`. */
export interface JsonReader {
  /** The first bytes must include all of any byte-order mark. */
  write(bytes: Uint8Array): void;
  /** Gives the fields, with `format` and `version`. */
  end(): Record<string, unknown>;
}

/** Reads a file as its bytes arrive, and tells another kind, a newer version, a lost end and damage apart. */
export function jsonReader({ name, version, otherBackup, fields, list }: JsonFormat): JsonReader {
  const wanted = ['format', 'version', ...fields];
  const paths = [...wanted, ...(list ? [`${list.field}.*`] : [])].map((path) => `$.${path}`);
  const parser = new JSONParser({ paths, keepStack: false });
  // The parser's own decoder would drop U+FEFF from the middle of a name.
  parser['tokenizer'].bufferedString.decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

  const found: Record<string, unknown> = {};
  const keys = { last: undefined as unknown, known: 0, unknown: 0 };
  let firstToken: TokenType | undefined;
  let decoder: TextDecoder | undefined;
  let depth = 0;
  let entrySize = 0;
  let hasBadEntry = false;

  parser.onToken = ({ token, value }) => {
    firstToken ??= token;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) {
      if (++depth > DEPTH_LIMIT) throw new Refusal('tooLarge');
    } else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    else if (depth !== 1) return;
    else if (token !== TokenType.COLON) keys.last = value;
    else keys[[...wanted, list?.field].some((key) => key === keys.last) ? 'known' : 'unknown']++;
  };

  parser.onValue = ({ key, value, stack }) => {
    entrySize = 0;
    if (stack.length === 1) found[String(key)] = value;
    else if (!hasBadEntry) {
      try {
        list?.onEntry(value);
      } catch {
        hasBadEntry = true;
      }
    }
    if ('format' in found && found.format !== name)
      throw new Refusal(found.format === otherBackup ? 'otherBackup' : 'otherKind');
    if (!('format' in found && 'version' in found)) return;
    // A bad entry waits until here, since the keys after it may show another kind of file or a newer version.
    if (Number(found.version) > version) throw new Refusal('newer');
    if (hasBadEntry) throw new Refusal('damaged');
  };

  /** A file that breaks off before its `format` is judged by the keys that came first. */
  function refusal(problem: Problem): Refusal {
    const couldBeOurs = firstToken === TokenType.LEFT_BRACE && keys.unknown === 0;
    const isOurs = found.format === name || (couldBeOurs && (keys.known > 0 || problem === 'cutShort'));
    return new Refusal(isOurs || (problem !== 'cutShort' && problem !== 'damaged') ? problem : 'otherKind');
  }

  function write(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    try {
      decoder ??= decoderFor(bytes);
      entrySize += bytes.length;
      parser.write(decoder.encoding === 'utf-8' ? bytes : decoder.decode(bytes, { stream: true }));
      if (entrySize > ENTRY_LIMIT) throw new Refusal('tooLarge');
    } catch (error) {
      throw refusal(problemOf(error));
    }
  }

  function end(): Record<string, unknown> {
    try {
      if (!parser.isEnded) parser.end();
    } catch {
      throw refusal('cutShort');
    }
    if (firstToken === undefined) throw new Refusal('empty');
    if (found.format !== name) throw new Refusal('otherKind');
    if (hasBadEntry || !Number.isInteger(found.version) || Number(found.version) < 1) throw new Refusal('damaged');
    return found;
  }

  return { write, end };
}
