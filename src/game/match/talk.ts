import { isDouble, type Tile } from '../../tiles/tile';
import { phrase, type Phrase } from '../../words/phrase';
import { numberWord } from '../coach/numberWord';
import type { Refusal } from '../rules/refusal';
import { handOf, isStuck, type Move, type Round } from '../rules/round';
import { fits, footPlaces, isFoot, openPlaces, placesLeft, type Place } from '../rules/table';
import { legalMoves } from '../rules/view';

/** What is called out for the move just made. */
export function callFor(round: Round): Phrase | undefined {
  const move = round.moves.at(-1);
  if (!move) return undefined;
  if (move.kind === 'skip') return phrase('game.say.skips');
  if (move.kind !== 'play') {
    // The cluck of a draw serves for the pass that follows it.
    return move.kind === 'pass' && round.moves.at(-2)?.kind === 'draw' ? undefined : phrase('game.say.cluck');
  }
  const { tile, place } = move;
  const lastToe = place && isFoot(place) && place.on !== round.opening && placesLeft(round.table, place.on) === 0;
  const double = isDouble(tile) ? phrase('game.say.chickie', { number: { number: tile.low, bare: true } }) : undefined;
  const call = lastToe ? phrase('game.say.chickenFoot') : double;
  if (!move.call) return call;
  const lastTile = phrase('game.say.lastTile');
  return call ? phrase('game.both', { first: call, second: lastTile }) : lastTile;
}

/** A move in full, for a screen reader. */
export function describeMove(move: Move, name: string): Phrase {
  if (move.kind !== 'play') return phrase(`game.moves.${move.kind}`, { name });
  const tile = { tile: move.tile };
  return move.place
    ? phrase('game.moves.play', { name, tile, on: { tile: move.place.on } })
    : phrase('game.moves.open', { name, tile });
}

/** The places where the seat to move is allowed to play. */
export function placesForTurn(round: Round): readonly Place[] {
  return openPlaces(round.table, round.rules, handOf(round, round.turn));
}

/** A place of the foot that this turn must go to, if there is one. */
function footToFill(round: Round): Place | undefined {
  const places = placesForTurn(round);
  if (!places.every(isFoot)) return undefined;
  const hand = handOf(round, round.turn);
  return places.find((place) => hand.some((tile) => fits(tile, place))) ?? places[0];
}

function footStatus(round: Round, foot: Place): Phrase {
  const count = placesLeft(round.table, foot.on);
  const values = { count, number: count === 1 ? numberWord(foot.number) : { number: foot.number } };
  return phrase(foot.on === round.opening ? 'game.say.arms' : 'game.say.toes', values);
}

/** Why nothing more can be played. */
export function whyStuck(round: Round): Phrase {
  const [foot] = footPlaces(round.table, round.rules);
  return foot ? phrase('game.say.stuckFoot', { number: { number: foot.number } }) : phrase('game.say.stuck');
}

/** What a person should do now. Unless tiles are `marked`, it leaves them to find out whether they can play. */
export function promptFor(round: Round, marked: boolean, holding = false): Phrase {
  if (round.moves.length === 0) {
    const held = handOf(round, round.turn).includes(round.opening);
    return phrase(held ? 'game.say.open' : 'game.say.openFromYard', { tile: { tile: round.opening } });
  }
  if (isStuck(round)) return whyStuck(round);
  const foot = footToFill(round);
  const moves = legalMoves(round);
  const kind = moves[0]?.kind;
  if (kind === 'skip') return phrase('game.say.mustSkip');
  if (round.drawn) {
    return phrase(
      kind === 'pass' ? 'game.say.noFit' : round.rules.drawnTile === 'may' ? 'game.say.may' : 'game.say.must',
    );
  }
  if (marked && kind === 'pass') return phrase('game.say.pass');
  if (marked && kind === 'draw') {
    return foot ? phrase('game.say.drawFor', { number: { number: foot.number } }) : phrase('game.say.draw');
  }
  return foot ? footStatus(round, foot) : phrase(holding ? 'game.say.place' : 'game.say.match');
}

/** What is needed in place of a tile that fits nowhere. */
export function misfitAdvice(round: Round, tile: Tile): Phrase {
  if (round.moves.length === 0) return phrase('game.say.open', { tile: { tile: round.opening } });
  const foot = footToFill(round);
  if (foot) return refusalAdvice(round, { reason: 'footFirst', needs: foot });
  const numbers = [...new Set(placesForTurn(round).map(({ number }) => number))].sort((a, b) => a - b);
  if (numbers.length > 3) {
    return phrase(isDouble(tile) ? 'game.say.noEnd' : 'game.say.noEnds', {
      first: { number: tile.low },
      second: { number: tile.high },
    });
  }
  const anyOf = numbers
    .map((number) => phrase('game.plural', { number: { number } }))
    .reduceRight((second, first) => phrase('game.say.or', { first, second }));
  return phrase('game.say.needsAny', { anyOf });
}

/** The answer to a place that is chosen with no tile in hand. */
export function emptyHandAdvice(round: Round, chosen: Place, marked: boolean): Phrase {
  const plays = legalMoves(round).filter((move) => move.kind === 'play');
  if (plays.length === 0 && marked) return promptFor(round, marked);
  const foot = plays.find((play) => play.place && isFoot(play.place))?.place;
  return foot && !isFoot(chosen)
    ? refusalAdvice(round, { reason: 'footFirst', needs: foot })
    : phrase('game.say.pickFirst');
}

export function refusalAdvice(round: Round, refusal: Refusal): Phrase {
  switch (refusal.reason) {
    case 'footFirst': {
      const number = { number: refusal.needs.number };
      return phrase(refusal.needs.on === round.opening ? 'game.say.armsFirst' : 'game.say.footFirst', { number });
    }
    case 'mismatch':
      return phrase('game.say.needs', { number: { number: refusal.needs.number } });
    case 'mustPlay':
      return phrase('game.say.mustPlay');
    case 'drewAlready':
      return phrase('game.say.drewAlready');
    case 'turn':
      return phrase('game.say.wait');
    default:
      return promptFor(round, true);
  }
}
