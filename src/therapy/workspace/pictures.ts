import { HENS } from '../../game/match/hens';
import type { ThingName } from '../../ui/art/Thing';
import { PATTERNS, SIGNS } from './signs';

const THINGS: ThingName[] = ['duck', 'apple', 'butterfly', 'star', 'flower', 'balloon', 'chick', 'berry', 'egg'];

/** The pictures of each kind. An id is its kind and its name, and is stored, so it must keep its look. */
export const PICTURES = {
  hen: HENS.map((_, hen) => `hen-${hen}`),
  thing: THINGS.map((name) => `thing-${name}`),
  sign: Object.keys(SIGNS).map((name) => `sign-${name}`),
  pattern: Object.keys(PATTERNS).map((name) => `pattern-${name}`),
  tile: [1, 2, 3, 4, 5, 6].map((number) => `tile-${number}`),
};

export type PictureKind = keyof typeof PICTURES;
const PICTURE_KINDS = Object.keys(PICTURES) as PictureKind[];

/** A picture that this version does not know is shown as the first hen. */
export function readPicture(picture: string): { kind: PictureKind; name: string; place: number } {
  const kind = PICTURE_KINDS.find((one) => PICTURES[one].includes(picture));
  if (!kind) return { kind: 'hen', name: '0', place: 0 };
  return { kind, name: picture.slice(kind.length + 1), place: PICTURES[kind].indexOf(picture) };
}

const { hen, thing, sign, pattern, tile } = PICTURES;

// Hens differ only in color, so all but one wait until the sixty shapes are used.
const FOR_CHILDREN = [...hen.slice(0, 1), ...thing, ...sign, ...pattern, ...tile, ...hen.slice(1)];
const FOR_ADULTS = [...pattern, ...tile, ...sign];

/** A picture for a new client: one that the fewest others have. An adult's is no cartoon. */
export function nextPicture(taken: readonly string[], adult = false): string {
  const uses = new Map<string, number>();
  for (const picture of taken) uses.set(picture, (uses.get(picture) ?? 0) + 1);
  return (adult ? FOR_ADULTS : FOR_CHILDREN).reduce((best, picture) =>
    (uses.get(picture) ?? 0) < (uses.get(best) ?? 0) ? picture : best,
  );
}
