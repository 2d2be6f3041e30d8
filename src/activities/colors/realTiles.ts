import type { Random } from '../../tiles/random';
import { hasNumber, includesTile, tileOf, type Tile } from '../../tiles/tile';
import { phrase } from '../../words/phrase';
import { span } from '../boards/counts';
import { lowFirst } from '../boards/facing';
import { tilesToSearch } from '../boards/lookalikes';
import { inRounds, layOut, type Call, type Kit } from '../realTiles';
import type { ColorDials } from './levels';
import { ask, barredCount } from './question';

function colorCall(dials: ColorDials, target: Tile, tiles: readonly Tile[], random: Random): Call {
  const { task, range, picture } = dials;
  const color = (number: number): { color: number; bare: boolean } => ({
    color: number,
    bare: !picture || task === 'hear',
  });
  const wanted = target.high;
  const barred = random.shuffle(span(1, range).filter((number) => !hasNumber(target, number)));
  const [first = 0, second = 0, third = 0] = barred;

  if (task === 'name') {
    const key = [phrase('session.tiles.key.color', { color: { color: wanted } })];
    const prompt = phrase('session.say.nameColor');
    return { prompt, asked: `name ${wanted}`, model: [lowFirst(target)], answers: [target], key };
  }
  if (task === 'match' || task === 'hear') {
    return {
      prompt: phrase('colors.say.ask.find', { color: color(wanted) }),
      asked: `color ${wanted}`,
      answers: [target],
    };
  }
  if (task === 'but') {
    // The color to avoid is one that a tile with the wanted color really has, wherever there is such a tile.
    const avoided = barred.find((number) => includesTile(tiles, tileOf(wanted, number))) ?? first;
    return {
      prompt: phrase('colors.say.ask.but', { color: color(wanted), first: color(avoided) }),
      asked: `color ${wanted}, not ${avoided}`,
      answers: tiles.filter((tile) => hasNumber(tile, wanted) && !hasNumber(tile, avoided)),
    };
  }
  const none = barred.slice(0, barredCount(dials));
  const values = { first: color(first), second: color(second), third: color(third) };
  return {
    prompt: phrase(
      (['session.say.without', 'colors.say.ask.noneOfTwo', 'colors.say.ask.noneOfThree'] as const)[none.length - 1] ??
        'session.say.without',
      values,
    ),
    asked: none.map((number) => `not ${number}`).join(', '),
    answers: tiles.filter((tile) => !none.some((number) => hasNumber(tile, number))),
  };
}

export function kit(dials: ColorDials, random: Random): Kit {
  if (dials.task === 'odd') {
    const { tiles, answer, barred } = ask(dials, random);
    const calls = [{ prompt: phrase('colors.say.ask.odd'), asked: `not ${barred.join()}`, answers: [answer] }];
    return { tiles, setUp: layOut(dials.arrangement).slice(0, 1), calls };
  }
  const doubles = random.shuffle(span(1, dials.range)).map((color) => tileOf(color, color));
  const mixed = dials.task === 'but' || dials.task === 'none';
  const tiles = mixed ? tilesToSearch(dials.tiles, dials.range, 'mixed', random) : doubles.slice(0, dials.tiles);
  const colored = tiles.filter((tile) => tile.high > 0);
  const calls = inRounds(colored, random).map((target) => colorCall(dials, target, tiles, random));
  return { tiles, setUp: layOut(dials.arrangement), calls };
}
