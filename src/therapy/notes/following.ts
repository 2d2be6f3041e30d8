import type { DraftedLine } from '../../storage/records/session';

/** A fact that has changed since she typed. `was` and `now` are the sentences that differ; either can be empty. */
export interface Change {
  key: string;
  was: string;
  now: string;
}

/** A change in a line that she has edited or removed, which only she can settle. */
export interface Conflict extends Change {
  /** Her version of the line, if one can be told. */
  hers: string | undefined;
  /** The whole note with this change taken. */
  taken: string;
}

export interface Followed {
  /** Her note, with the lines that she left alone brought up to date. */
  text: string;
  /** The draft that `text` stands on. A line that is in conflict is as it was, so the conflict lasts until it is settled. */
  basis: DraftedLine[];
  updated: Change[];
  conflicts: Conflict[];
}

/** The share of words that her line must have in common with the draft's to be taken for an edit of it. */
const ALIKE = 0.5;

const sentencesOf = (line = ''): string[] => line.replaceAll('. ', '.\n').split('\n').filter(Boolean);
const wordsOf = (line: string): Set<string> => new Set(line.toLowerCase().match(/[\p{L}\d]+/gu));

function likeness(a: string, b: string): number {
  const [ours, theirs] = [wordsOf(a), wordsOf(b)];
  return (2 * [...ours].filter((word) => theirs.has(word)).length) / (ours.size + theirs.size || 1);
}

/** "1 of 9" is not in "11 of 9", nor "4 cued." in "4 cued.5". */
const holds = (line: string, part: string): boolean => part !== '' && ` ${line} `.includes(` ${part} `);
const swapped = (line: string, was: string, now: string): string =>
  ` ${line} `.replace(` ${was} `, () => (now ? ` ${now} ` : ' ')).slice(1, -1);

/** Two lists of sentences or words, without those that both begin and end with. */
function difference(before: readonly string[], after: readonly string[]): Omit<Change, 'key'> {
  const [was, now] = [[...before], [...after]];
  while (was.length > 0 && was[0] === now[0]) for (const parts of [was, now]) parts.shift();
  while (was.length > 0 && was.at(-1) === now.at(-1)) for (const parts of [was, now]) parts.pop();
  return { was: was.join(' '), now: now.join(' ') };
}

/** Her line with a change made in it, if that can be done without touching a word of hers. */
function withChange(hers: string, change: Change): string | undefined {
  if (!change.was) return `${hers} ${change.now}`;
  if (holds(hers, change.was)) return swapped(hers, change.was, change.now) || undefined;
  const { was, now } = difference(change.was.split(' '), change.now.split(' '));
  // A lone number could be one of her own.
  const isSure = was.includes(' ') && ` ${hers} `.split(` ${was} `).length === 2;
  return isSure ? swapped(hers, was, now) : undefined;
}

/** By key, which of her lines each line of the draft has become. Surer matches are made first. */
function placesOf(basis: readonly DraftedLine[], lines: readonly string[]): Map<string, number> {
  const places = new Map<string, number>();
  const isFree = (at: number): boolean => ![...places.values()].includes(at);
  for (const { key, text } of basis) {
    const at = lines.findIndex((line, index) => line === text && isFree(index));
    if (at >= 0) places.set(key, at);
  }
  // She may have joined several lines into one.
  const whole = new Set(places.values());
  for (const { key, text } of basis.filter((line) => !places.has(line.key))) {
    const at = lines.findIndex((line, index) => holds(line, text) && !whole.has(index));
    if (at >= 0) places.set(key, at);
  }
  const pairs = basis
    .filter(({ key }) => !places.has(key))
    .flatMap(({ key, text }) => lines.map((line, at) => ({ key, at, alike: likeness(text, line) })));
  for (const { key, at } of pairs.filter(({ alike }) => alike >= ALIKE).sort((a, b) => b.alike - a.alike))
    if (!places.has(key) && isFree(at)) places.set(key, at);
  return places;
}

/** A three-way merge by line of her `note`, the `basis` that she began from, and the `draft` as the records now give it. */
export function follow(note: string, basis: readonly DraftedLine[], draft: readonly DraftedLine[]): Followed {
  const [before, after] = [basis, draft].map((lines) => new Map(lines.map((line) => [line.key, line])));
  const keys = [...new Set([...draft, ...basis].map(({ key }) => key))];
  const changed = keys.filter((key) => before?.get(key)?.facts !== after?.get(key)?.facts);
  if (changed.length === 0) return { text: note, basis: [...basis], updated: [], conflicts: [] };

  const lines: (string | undefined)[] = note.split('\n');
  const places = placesOf(basis, note.split('\n'));
  /** New lines, by the place of the line that they follow. */
  const added = new Map<number, string[]>();
  const placeBefore = (key: string): number =>
    places.get(keys.slice(0, keys.indexOf(key)).findLast((earlier) => places.has(earlier)) ?? '') ?? -1;
  const joined = (some: readonly (string | undefined)[], extra?: { at: number; text: string }): string =>
    [undefined, ...some]
      .flatMap((line, index) => [
        line,
        ...(added.get(index - 1) ?? []),
        extra?.at === index - 1 ? extra.text : undefined,
      ])
      .filter((line) => line !== undefined)
      .join('\n');

  const updated: Change[] = [];
  const open: Change[] = [];
  for (const key of changed) {
    const [old, fresh, at] = [before?.get(key)?.text, after?.get(key)?.text, places.get(key)];
    const change = { key, ...difference(sentencesOf(old), sentencesOf(fresh)) };
    const hers = at === undefined ? undefined : lines[at];
    const isThere = fresh !== undefined && lines.some((line) => line === fresh);
    if (old === fresh) continue;
    if (old !== undefined && at !== undefined && hers !== undefined && holds(hers, old)) {
      lines[at] = swapped(hers, old, fresh ?? '') || undefined;
      updated.push(change);
    } else if (old === undefined && fresh !== undefined && !isThere) {
      added.set(placeBefore(key), [...(added.get(placeBefore(key)) ?? []), fresh]);
      updated.push(change);
    } else {
      const isMended = hers === undefined ? isThere : holds(hers, change.now) && !holds(hers, change.was);
      if (old !== undefined && !isMended) open.push(change);
    }
  }

  const conflicts = open.map((change): Conflict => {
    const [fresh, at] = [after?.get(change.key)?.text, places.get(change.key)];
    const hers = at === undefined ? undefined : lines[at];
    if (hers === undefined) {
      const extra = fresh === undefined ? undefined : { at: placeBefore(change.key), text: fresh };
      return { ...change, hers, taken: joined(lines, extra) };
    }
    const taken = lines.map((line, index) => (index === at ? (withChange(hers, change) ?? fresh) : line));
    return { ...change, hers, taken: joined(taken) };
  });
  const isBehind = (key: string): boolean => !changed.includes(key) || open.some((change) => change.key === key);
  return {
    text: joined(lines),
    basis: keys.flatMap((key) => (isBehind(key) ? before : after)?.get(key) ?? []),
    updated,
    conflicts,
  };
}

/** The basis once a conflict has been settled, either way. */
export function settled(basis: readonly DraftedLine[], draft: readonly DraftedLine[], key: string): DraftedLine[] {
  return basis.flatMap((line) => (line.key === key ? (draft.find((fresh) => fresh.key === key) ?? []) : line));
}
