/** A start this short is seen whole in any box, so it cannot hide a difference. */
const ALWAYS_SEEN = 2;

function sharedLength(a: readonly string[], b: readonly string[]): number {
  const first = a.findIndex((letter, at) => letter !== b[at]);
  return first < 0 ? a.length : first;
}

/**
 * A name in parts, with a new part wherever it first differs from one of the others. Names stay apart however
 * much is cut, so long as the start of each part is kept.
 */
export function nameParts(name: string, among: readonly string[]): string[] {
  const letters = [...name];
  const partings = among.flatMap((other) => {
    const differs = sharedLength(letters, [...other]);
    if (differs === letters.length) return [];
    // "Rose" and "Ruth" read better than "ose" and "uth".
    const word = letters.lastIndexOf(' ', differs) + 1;
    const start = differs - word < ALWAYS_SEEN ? word : differs;
    return start > ALWAYS_SEEN ? [start] : [];
  });
  const starts = [...new Set([0, ...partings])].sort((a, b) => a - b);
  return starts.map((start, at) => letters.slice(start, starts[at + 1]).join(''));
}

/** The name with ever more left out of one place: its end, or its middle where the end tells it from the others. */
function cutOnce(name: string, others: readonly string[]): string[] {
  const letters = [...name];
  const cuts: string[] = [];
  for (let kept = letters.length - 2; kept > ALWAYS_SEEN; kept--) {
    // One last letter says too little to a reader.
    for (let last = 0; last < kept; last = Math.max(ALWAYS_SEEN, last + 1)) {
      const [start, end] = [letters.slice(0, kept - last).join(''), letters.slice(letters.length - last).join('')];
      if (others.some((other) => other.startsWith(start) && other.endsWith(end))) continue;
      cuts.push(`${start}…${end.trimStart()}`);
      break;
    }
  }
  return cuts;
}

/** Ever shorter ways to write a name, each cut at most once, that cannot be taken for one of the others. */
export function shortForms(name: string, among: readonly string[]): string[] {
  const letters = [...name];
  const others = among.filter((other) => other !== name);
  const shared = Math.max(0, ...others.map((other) => sharedLength(letters, [...other])));
  const word = letters.lastIndexOf(' ', shared) + 1;
  const own = letters.slice(word).join('');
  if (word === 0 || own.length <= ALWAYS_SEEN || others.some((other) => other.includes(own)))
    return cutOnce(name, others);
  // The words that it shares with another name go first.
  const endings = others.flatMap((other) => other.split(' ').map((_, at, words) => words.slice(at).join(' ')));
  return [`${letters[0]}. ${own}`, own, ...cutOnce(own, endings)];
}

/** A name cut to about `longest` letters, in a way that still tells it from the others. */
export function shortName(name: string, among: readonly string[], longest: number): string {
  const form = [name, ...shortForms(name, among)].find((one) => [...one].length <= longest);
  if (form !== undefined) return form;
  // Among several names that are alike in different places, one cut may not be enough.
  const parts = nameParts(name, among).map((part) => [...part]);
  const lengthWith = (most: number): number => parts.reduce((sum, part) => sum + Math.min(part.length, most), 0);
  let most = longest;
  while (most > ALWAYS_SEEN + 1 && lengthWith(most) > longest) most--;
  return parts.map((part) => (part.length > most ? `${part.slice(0, most - 1).join('')}…` : part.join(''))).join('');
}
