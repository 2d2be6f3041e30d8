import type { ItemResponse } from '../../storage/item';
import { isDouble, pipTotal, type Tile } from '../../tiles/tile';
import { phrase, type Phrase } from '../../words/phrase';
import { tilePhrase } from '../../words/wording';
import { tileColorsPhrase } from '../boards/tileColors';
import { meets, type Condition, type Nest } from './nests';

function conditionPhrase(condition: Condition): Phrase {
  switch (condition.kind) {
    case 'color':
      return phrase('sorting.say.with.color', { color: { color: condition.number } });
    case 'number':
      return phrase('sorting.say.with.number', { number: { number: condition.number } });
    case 'doubles':
      return phrase(condition.double ? 'sorting.say.with.same' : 'sorting.say.with.different');
    case 'parity':
      return phrase(condition.odd ? 'sorting.say.with.odd' : 'sorting.say.with.even');
    case 'total': {
      const [from, to] = [condition.from, condition.to].map((number) => ({ number, bare: true }));
      return from && to && condition.from > 0
        ? phrase('sorting.say.with.between', { from, to })
        : phrase('sorting.say.with.upTo', { to: { number: condition.to, bare: true } });
    }
  }
}

/** What a nest's tiles have: "a three and an odd total". */
export function nestPhrase([first, second]: Nest): Phrase {
  return second
    ? phrase('sorting.say.with.both', { first: conditionPhrase(first), second: conditionPhrase(second) })
    : conditionPhrase(first);
}

/** A tile's name: by its colors where the nests go by color, and otherwise by its numbers. */
export function tileInTermsOf(tile: Tile, { kind }: Condition): Phrase {
  return kind === 'color' ? tileColorsPhrase(tile) : tilePhrase(tile);
}

/** What the tile has, in the terms of a condition that it fails. */
function factAbout(tile: Tile, condition: Condition): Phrase {
  switch (condition.kind) {
    case 'color':
      return phrase('sorting.say.fact.noColor', { color: { color: condition.number, bare: true } });
    case 'number':
      return phrase('sorting.say.fact.halves', { tile: { tile, bare: true } });
    case 'doubles':
      return phrase(isDouble(tile) ? 'sorting.say.fact.same' : 'sorting.say.fact.different');
    default:
      return phrase('sorting.say.fact.total', { total: { number: pipTotal(tile), bare: true } });
  }
}

const failed = (tile: Tile, nest: Nest): Condition => nest.find((condition) => !meets(tile, condition)) ?? nest[0];

/** Why `tile` does not go in `tried`, and what to look for: the nest's tiles, or the tile's `home`. */
export function lesson(tile: Tile, tried: Nest, home?: Nest): Phrase {
  const values = { fact: factAbout(tile, failed(tile, tried)), what: nestPhrase(home ?? tried) };
  return phrase(home ? 'sorting.say.goesWith' : 'sorting.say.lookFor', values);
}

export function errorOf(tile: Tile, tried: Nest, home?: Nest): Pick<ItemResponse, 'error' | 'confused'> {
  const condition = failed(tile, tried);
  if (condition.kind === 'color') {
    const own = home?.[0].kind === 'color' ? home[0].number : undefined;
    if (own) return { error: 'wrong-color', confused: { wanted: own, picked: condition.number } };
    // Of a tile with two colors, there is no telling which was mistaken.
    const single = tile.high > 0 && (tile.low === 0 || isDouble(tile));
    return { error: 'wrong-color', ...(single && { confused: { wanted: condition.number, picked: tile.high } }) };
  }
  const total = pipTotal(tile);
  const oneOff =
    condition.kind === 'number'
      ? [tile.low, tile.high].some((half) => Math.abs(half - condition.number) === 1)
      : condition.kind === 'total'
        ? total === condition.from - 1 || total === condition.to + 1
        : condition.kind === 'doubles' && tile.high - tile.low === 1;
  return { error: oneOff ? 'one-pip-off' : 'other' };
}
