import { span } from '../../../activities/boards/counts';
import { lookalikes } from '../../../activities/boards/lookalikes';
import type { ColorDials } from '../../../activities/colors/levels';
import { ask, barredCount } from '../../../activities/colors/question';
import { askedOf, canTell, clueFor, cluePhrase, fits } from '../../../activities/i-spy/clues';
import type { SpyDials } from '../../../activities/i-spy/levels';
import type { MatchingDials } from '../../../activities/matching-cards/levels';
import type { FindingDials } from '../../../activities/number-finding/levels';
import type { Random } from '../../../tiles/random';
import { hasNumber, tileOf, tileSet, type Tile } from '../../../tiles/tile';
import { phrase, type Phrase } from '../../../words/phrase';
import { facing, inRounds, type Call, type Kit } from './kit';

type Table = Pick<SpyDials, 'tiles' | 'range' | 'arrangement'> & Partial<Pick<SpyDials, 'likeness'>>;

/** The first tile has two different colors, so that every kind of clue can tell it. */
function tableOf({ tiles, range, likeness = 'mixed' }: Table, random: Random): Tile[] {
  const set = tileSet(range);
  const first = random.pick(set.filter(({ low, high }) => low > 0 && low < high));
  const others = set.filter((tile) => tile !== first);
  return [first, ...lookalikes(first, others, tiles - 1, likeness, random)];
}

const layOut = ({ arrangement }: Table): Phrase[] => [
  phrase(`session.tiles.lay.${arrangement}`),
  phrase('session.tiles.putBack'),
];

export function spyKit(dials: SpyDials, random: Random): Kit {
  const tiles = tableOf(dials, random);
  const tellable = tiles.filter((tile) => canTell(dials.clue, tile));
  const calls = inRounds(tellable, random).map((target): Call => {
    const clue = clueFor(dials.clue, target, random);
    return {
      prompt: phrase('iSpy.say.spy', { clue: cluePhrase(clue, dials.picture) }),
      asked: askedOf(clue),
      spokenOnly: dials.once,
      answers: tiles.filter((tile) => fits(clue, tile)),
    };
  });
  return { tiles, setUp: layOut(dials), calls };
}

export function findingKit(dials: FindingDials, random: Random): Kit {
  const tiles = tableOf({ ...dials, likeness: 'mixed' }, random);
  const numbers = span(1, dials.range).filter((number) => tiles.some((tile) => hasNumber(tile, number)));
  const calls = inRounds(numbers, random).map((number): Call => {
    const answers = tiles.filter((tile) => hasNumber(tile, number));
    const prompt = phrase('numberFinding.say.find', { number: { number, bare: !dials.picture } });
    return { prompt, asked: `has ${number}`, answers, items: answers.length, findAll: true };
  });
  const anchor = dials.anchor === 'none' ? [] : [phrase(`session.tiles.anchor.${dials.anchor}`)];
  return { tiles, setUp: [...layOut(dials), ...anchor, phrase('session.tiles.eachTarget')], calls };
}

export function matchingKit(dials: MatchingDials, random: Random): Kit {
  const faceDown = dials.mode === 'pairs';
  const tiles = tableOf({ ...dials, tiles: faceDown ? dials.pairs : dials.tiles }, random);
  const calls = inRounds(tiles, random).map((tile): Call => ({
    prompt: phrase(faceDown ? 'session.say.turnUp' : 'session.say.findThis'),
    asked: `card ${tile.id}`,
    model: [facing(tile)],
    look: dials.card === 'same' ? undefined : dials.card,
    glanceMs: dials.glance > 0 && !faceDown ? dials.glance * 1000 : undefined,
    answers: [tile],
  }));
  return { tiles, setUp: faceDown ? [phrase('session.tiles.faceDown')] : layOut(dials), calls };
}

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
    return { prompt, asked: `name ${wanted}`, model: [facing(target)], answers: [target], key };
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
    const avoided = barred.find((number) => tiles.includes(tileOf(wanted, number))) ?? first;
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

export function colorsKit(dials: ColorDials, random: Random): Kit {
  if (dials.task === 'odd') {
    const { tiles, answer, barred } = ask(dials, random);
    const calls = [{ prompt: phrase('colors.say.ask.odd'), asked: `not ${barred.join()}`, answers: [answer] }];
    return { tiles, setUp: layOut(dials).slice(0, 1), calls };
  }
  const doubles = random.shuffle(span(1, dials.range)).map((color) => tileOf(color, color));
  const mixed = dials.task === 'but' || dials.task === 'none';
  const tiles = mixed ? tableOf(dials, random) : doubles.slice(0, dials.tiles);
  const colored = tiles.filter((tile) => tile.high > 0);
  const calls = inRounds(colored, random).map((target) => colorCall(dials, target, tiles, random));
  return { tiles, setUp: layOut(dials), calls };
}
