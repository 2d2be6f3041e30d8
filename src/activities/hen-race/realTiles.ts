import type { Random } from '../../tiles/random';
import { distinctTiles } from '../../tiles/tile';
import { phrase } from '../../words/phrase';
import { span } from '../boards/counts';
import { tileIn } from '../boards/facing';
import { numberSaid, word } from '../errands/lesson';
import type { Call, Kit } from '../realTiles';
import type { RaceDials } from './levels';
import { dealMoves, type Move } from './race';
import { askedOf, landingQuestion } from './turn';

const RACES = 12;

function callFor(move: Move): Call {
  const { task, from, to, halves } = move;
  const hop = from === 0 ? phrase('race.say.tiles.fromStart') : phrase('race.say.tiles.from', { from: word(from) });
  return {
    prompt: task === 'land' ? landingQuestion(from) : hop,
    asked: askedOf(move),
    model: [halves],
    answers: [],
    key: span(task === 'land' ? to : from + 1, to).map(numberSaid),
  };
}

/** The track is drawn on paper. The tablet shows which tile to turn up, and the key has the squares to be said. */
export function kit(dials: RaceDials, random: Random): Kit {
  const moves = span(1, RACES).flatMap(() => dealMoves(dials, random));
  return {
    tiles: distinctTiles(moves.map(({ halves }) => tileIn(halves))),
    setUp: [phrase('race.setUp.track', { squares: dials.squares }), phrase('race.setUp.tiles')],
    calls: moves.map(callFor),
  };
}
