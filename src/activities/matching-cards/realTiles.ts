import type { Random } from '../../tiles/random';
import { phrase } from '../../words/phrase';
import { lowFirst } from '../boards/facing';
import { tilesToSearch } from '../boards/lookalikes';
import { inRounds, layOut, type Call, type Kit } from '../realTiles';
import type { MatchingDials } from './levels';

export function kit(dials: MatchingDials, random: Random): Kit {
  const faceDown = dials.mode === 'pairs';
  const tiles = tilesToSearch(faceDown ? dials.pairs : dials.tiles, dials.range, dials.likeness, random);
  const calls = inRounds(tiles, random).map((tile): Call => ({
    prompt: phrase(faceDown ? 'session.say.turnUp' : 'session.say.findThis'),
    asked: `card ${tile.id}`,
    model: [lowFirst(tile)],
    look: dials.card === 'same' ? undefined : dials.card,
    glanceMs: dials.glance > 0 && !faceDown ? dials.glance * 1000 : undefined,
    answers: [tile],
  }));
  return { tiles, setUp: faceDown ? [phrase('session.tiles.faceDown')] : layOut(dials.arrangement), calls };
}
