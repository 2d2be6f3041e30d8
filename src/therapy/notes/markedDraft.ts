import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { TFunction } from 'i18next';
import type { DraftedLine } from '../../storage/records/session';
import type { Writer } from '../wording/writer';
import { draftLines, type NoteFacts } from './draftLines';

const MARK_LENGTH = 12;

/** Writes the names of phrases and their values in place of words, so its lines change only when a fact does. */
const wordless: Writer = {
  t: ((key: string | string[], values: object = {}) =>
    `${String(key)}(${Object.values(values).join('|')})`) as TFunction,
  day: (day) => day,
  number: (value, digits = 0) => value.toFixed(digits),
  duration: (ms) => (ms < 59_500 ? `${Math.round(ms / 1000)}s` : `${Math.round(ms / 60_000)}m`),
  list: (things) => things.join('|'),
};

/** The draft, with a mark of each line's facts that is the same in every language and wording. */
export function markedDraft(writer: Writer, facts: NoteFacts): DraftedLine[] {
  const stated = new Map(draftLines(wordless, facts).map(({ key, text }) => [key, text]));
  return draftLines(writer, facts).map((line) => ({
    ...line,
    facts: bytesToHex(sha256(utf8ToBytes(stated.get(line.key) ?? line.text))).slice(0, MARK_LENGTH),
  }));
}
