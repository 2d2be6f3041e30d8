import type { Random } from '../../../tiles/random';
import { distinctTiles, hasNumber, includesTile, tileOf, withoutTile, type Tile } from '../../../tiles/tile';
import { span } from '../../boards/counts';
import { tileIn } from '../../boards/facing';
import type { GameDials } from './levels';
import { handWithout, isFootDone, tilesIn, type Deal, type Hand, type Laid, type Move, type Seat } from './state';

/**
 * How a round with three tiles each can go, turn about, with the child first. Each word is what a turn lays, and a `+`
 * says that a tile is drawn first. The hen goes out in the last one only.
 */
const STORIES = [
  'line double toe +pass +toe +toe onward',
  'line +line double toe +toe toe onward',
  'line +pass +line line double toe +toe toe onward',
  'line line double toe +toe toe',
];
const FAMILY_SET = 6;

interface Told {
  readonly by: Seat;
  readonly as: Laid['as'] | 'pass';
  readonly drawn: boolean;
}

/** A hand of four adds a turn each at the start. With two, the child's first turn is left out, and the hen begins the line. */
function storyFor(tiles: number, random: Random): Told[] {
  const story = random.pick(tiles === 2 ? STORIES.filter((one) => /^line \+?line/.test(one)) : STORIES);
  return (tiles === 4 ? `line line ${story}` : story)
    .split(' ')
    .map((turn, at): Told => ({
      by: at % 2 === 0 ? 'child' : 'hen',
      as: turn.replace('+', '') as Told['as'],
      drawn: turn.startsWith('+'),
    }))
    .slice(tiles === 2 ? 1 : 0);
}

/** The line never comes back to a number. The other halves are left to chance. */
function tableFor(story: readonly Told[], top: number, random: Random): Laid[] {
  const numbers = random.shuffle(span(1, top));
  let end = numbers.pop() as number;
  const table: Laid[] = [{ facing: [end, end], as: 'first' }];
  const down = (): Tile[] => table.map(({ facing }) => tileIn(facing));
  for (const { as } of story) {
    if (as === 'pass') continue;
    if (as === 'onward') end = (table.at(-1) as Laid).facing[1];
    const free = span(1, top).filter((number) => number !== end && !includesTile(down(), tileOf(end, number)));
    const far = as === 'line' ? (numbers.pop() as number) : as === 'double' ? end : random.pick(free);
    table.push({ facing: [end, far], as });
    if (as === 'line') end = far;
  }
  return table;
}

const toeEnds = (down: readonly Laid[]): number[] => down.flatMap(({ as, facing }) => (as === 'toe' ? facing[1] : []));

function endsOf(down: readonly Laid[]): number[] {
  if (isFootDone(down, down.length)) return toeEnds(down);
  return [(down.find(({ as }) => as === 'double') ?? (down.at(-1) as Laid)).facing[1]];
}

/**
 * Nobody draws who could play, and the child has just one tile and one end to play it on. Some house rules let her
 * play on a toe when she cannot add to the foot, so she never holds such a tile.
 */
function isByTheRules({ by, kind, tile, hand, hensHand, ends }: Move, down: readonly Laid[], passes: boolean): boolean {
  const fits = (tiles: readonly Tile[], open = ends): number =>
    open.flatMap((end) => tiles.filter((one) => hasNumber(one, end))).length;
  if (by === 'hen') return kind !== 'draw' || fits(passes ? [...hensHand, tile] : hensHand) === 0;
  return kind === 'draw' ? fits(tilesIn(hand), [...ends, ...toeEnds(down)]) === 0 : fits(tilesIn(hand)) === 1;
}

function tryDeal(story: readonly Told[], size: number, top: number, random: Random): Deal | undefined {
  const table = tableFor(story, top, random);
  let laid = 1;
  const planned = story.map((told) => ({ ...told, down: table.slice(0, told.as === 'pass' ? laid : laid++) }));
  /** One that is never played, and so must not fit when its holder draws. */
  function idleTile(seat: Seat): Tile {
    const ends = planned.flatMap(({ by, drawn, down }) => (by === seat && drawn ? endsOf(down) : []));
    const free = span(0, top).filter((number) => !ends.includes(number));
    return tileOf(random.pick(free), random.pick(free));
  }
  const turns = planned.map((turn) => ({
    ...turn,
    tile: turn.as === 'pass' ? idleTile(turn.by) : tileIn((table[turn.down.length] as Laid).facing),
  }));
  function dealtTo(seat: Seat): Tile[] {
    const played = turns.filter(({ by, drawn }) => by === seat && !drawn).map(({ tile }) => tile);
    const kept = seat === story.at(-1)?.by ? 0 : Math.max(1, size - played.length);
    return random.shuffle([...played, ...span(1, kept).map(() => idleTile(seat))]);
  }
  let hand: Hand = dealtTo('child');
  let hensHand = dealtTo('hen');
  const drawnTiles = turns.filter(({ drawn }) => drawn).map(({ tile }) => tile);
  const all = [tileIn((table[0] as Laid).facing), ...tilesIn(hand), ...hensHand, ...drawnTiles];
  if (distinctTiles(all).length < all.length) return undefined;

  const moves: Move[] = [];
  for (const { by, as, drawn, tile, down } of turns) {
    const ends = endsOf(down);
    const before = moves.length;
    if (drawn) {
      moves.push({ by, kind: 'draw', tile, hand, hensHand, ends });
      const gap = hand.indexOf(null);
      if (by === 'hen') hensHand = [...hensHand, tile];
      else hand = hand.map((other, at) => (at === gap ? tile : other));
    }
    if (as !== 'pass') {
      moves.push({ by, kind: by === 'child' && !drawn ? 'pick' : 'lay', tile, hand, hensHand, ends });
      hand = handWithout(hand, tile);
      hensHand = withoutTile(hensHand, tile);
    }
    if (!moves.slice(before).every((move) => isByTheRules(move, down, as === 'pass'))) return undefined;
  }
  return { table, moves };
}

/** A short round of Chicken Foot on one arm. Tiles are dealt until they tell the story by the true rules. */
export function dealRound({ range, choices }: GameDials, random: Random): Deal {
  const story = storyFor(choices, random);
  for (;;) {
    const deal = tryDeal(story, choices, Math.max(range, FAMILY_SET), random);
    if (deal) return deal;
  }
}
