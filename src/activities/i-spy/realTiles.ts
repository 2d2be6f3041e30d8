import type { Random } from '../../tiles/random';
import { phrase } from '../../words/phrase';
import { tilesToSearch } from '../boards/lookalikes';
import { inRounds, layOut, type Call, type Kit } from '../realTiles';
import { askedOf, canTell, clueFor, cluePhrase, fits } from './clues';
import type { SpyDials } from './levels';

export function kit(dials: SpyDials, random: Random): Kit {
  const tiles = tilesToSearch(dials.tiles, dials.range, dials.likeness, random);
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
  return { tiles, setUp: layOut(dials.arrangement), calls };
}
