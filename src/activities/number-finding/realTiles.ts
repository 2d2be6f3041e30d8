import type { Random } from '../../tiles/random';
import { hasNumber } from '../../tiles/tile';
import { phrase } from '../../words/phrase';
import { span } from '../boards/counts';
import { tilesToSearch } from '../boards/lookalikes';
import { inRounds, layOut, type Call, type Kit } from '../realTiles';
import type { FindingDials } from './levels';

export function kit(dials: FindingDials, random: Random): Kit {
  const tiles = tilesToSearch(dials.tiles, dials.range, 'mixed', random);
  const numbers = span(1, dials.range).filter((number) => tiles.some((tile) => hasNumber(tile, number)));
  const calls = inRounds(numbers, random).map((number): Call => {
    const answers = tiles.filter((tile) => hasNumber(tile, number));
    const prompt = phrase('numberFinding.say.find', { number: { number, bare: !dials.picture } });
    return { prompt, asked: `has ${number}`, answers, items: answers.length, findAll: true };
  });
  const anchor = dials.anchor === 'none' ? [] : [phrase(`session.tiles.anchor.${dials.anchor}`)];
  const setUp = [...layOut(dials.arrangement), ...anchor, phrase('session.tiles.eachTarget')];
  return { tiles, setUp, calls, supports: dials.anchor === 'none' ? [] : ['edge-anchor'] };
}
