import { Refusal } from '../refusal';

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\[]{}'].map((mark) =>
  mark.charCodeAt(0),
);

/** Inside the outer object and its list. */
const RECORD_DEPTH = 2;

export interface Splitter {
  push(text: string): void;
  /** The JSON that was around the records, with a 0 in the place of each. */
  end(): string;
}

/**
 * Cuts `{…, "records": [{…}, {…}]}` into its records as the text arrives, however it is laid out.
 * A large backup is longer than the longest string that a browser can hold, so it cannot be parsed whole.
 */
export function splitRecords(onRecord: (json: string) => void): Splitter {
  let depth = 0;
  let inString = false;
  let escaped = false;
  let record = '';
  let frame = '';

  function push(text: string): void {
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (escaped) escaped = false;
      else if (code === QUOTE) inString = !inString;
      else if (inString) {
        // A line never ends inside a string, so a quote was lost.
        if (code < 0x20) throw new Refusal('damaged');
        escaped = code === BACKSLASH;
      } else if (code === OPEN_OBJECT || code === OPEN_LIST) {
        if (depth++ !== RECORD_DEPTH) continue;
        frame += `${text.slice(from, at)}0`;
        from = at;
      } else if ((code === CLOSE_OBJECT || code === CLOSE_LIST) && --depth === RECORD_DEPTH) {
        onRecord(record + text.slice(from, at + 1));
        record = '';
        from = at + 1;
      }
    }
    if (depth > RECORD_DEPTH) record += text.slice(from);
    else frame += text.slice(from);
  }

  function end(): string {
    if (depth > 0) throw new Refusal('cutShort');
    return frame;
  }

  return { push, end };
}
