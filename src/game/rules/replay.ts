import * as v from 'valibot';
import { sameTile } from '../../tiles/tile';
import { describeProblem, describeRefusal, faultAt, shapeFault, type Fault } from './faults';
import { outcome, roundScores, type Game } from './game';
import { rulesProblem, type Rules } from './houseRules';
import { RecordSchema, type ReadMove, type ReadRound } from './record';
import { moveRefusal } from './refusal';
import { dealFault, play, startRound, type Move, type Round } from './round';
import { placeId } from './table';

export type Replay = { readonly ok: true; readonly game: Game } | ({ readonly ok: false } & Fault);

function readMove(round: Round, { by, play: tile, on, place: index, call = false, draw, pass }: ReadMove): Move {
  if (!tile) return { kind: draw ? 'draw' : pass ? 'pass' : 'skip', by };
  const free = round.table.places.find(
    (place) => sameTile(place.on, on) && (index === undefined || place.index === index),
  );
  // A place that is not free is still passed on, so that the rules are the ones to refuse it.
  const named = on && { id: placeId(on, index ?? 0), on, index: index ?? 0, number: on.low };
  return { kind: 'play', by, tile, place: free ?? named, call };
}

function statedFault(name: string, stated?: readonly number[], actual?: readonly number[]): string | undefined {
  if (!stated || String(stated) === String(actual)) return undefined;
  return `the stated ${name} are [${stated}], but ${actual ? `the moves give [${actual}]` : 'play is unfinished'}`;
}

function replayRound(written: ReadRound, number: number, rules: Rules, players: number): Round | Fault {
  const deal = { hands: written.hands, yard: written.yard };
  const misdeal = dealFault(deal, rules, players);
  if (misdeal) return faultAt(misdeal, number);

  let round = startRound(rules, number, deal);
  for (const [index, entry] of written.moves.entries()) {
    const move = readMove(round, entry);
    const refusal = moveRefusal(round, move);
    if (refusal) {
      const attempt = move.kind === 'play' ? `play ${move.tile.id}` : move.kind;
      return faultAt(`seat ${move.by} cannot ${attempt}: ${describeRefusal(refusal)}`, number, index);
    }
    round = play(round, move);
    if (!sameTile(entry.draw, round.drawn)) {
      return faultAt(`the next tile in the yard is ${round.drawn?.id}, not ${entry.draw?.id}`, number, index);
    }
  }
  const misstated = statedFault('scores', written.scores, round.ending && roundScores(round));
  return misstated ? faultAt(misstated, number) : round;
}

function replayGame(data: unknown): Game | Fault {
  const parsed = v.safeParse(RecordSchema, data, { abortEarly: true });
  if (!parsed.success) return shapeFault(parsed.issues[0]);
  const { rules, players, totals, winners } = parsed.output;
  const problem = rulesProblem(rules, players.length);
  if (problem) return faultAt(`"rules": ${describeProblem(problem)}`);

  const rounds: Round[] = [];
  for (const [number, written] of parsed.output.rounds.entries()) {
    const before = rounds[number - 1];
    if (number >= rules.rounds) return faultAt(`the rules allow no more than ${rules.rounds} rounds`, number);
    if (before && !before.ending) {
      return faultAt(
        'a move is missing: the round is unfinished, yet another follows',
        number - 1,
        before.moves.length,
      );
    }
    const round = replayRound(written, number, rules, players.length);
    if ('error' in round) return round;
    rounds.push(round);
  }

  const game = { rules, players, rounds };
  const result = outcome(game);
  const inOrder = winners && [...winners].sort((a, b) => a - b);
  const misstated = statedFault('totals', totals, result?.totals) ?? statedFault('winners', inOrder, result?.winners);
  return misstated ? faultAt(misstated) : game;
}

/** Checks anything that claims to be a game record, move by move, and never throws. */
export function replay(data: unknown): Replay {
  const game = replayGame(data);
  return 'error' in game ? { ok: false, ...game } : { ok: true, game };
}

export function replayText(text: string): Replay {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    return { ok: false, error: `the record is not JSON (${(error as Error).message})` };
  }
  return replay(data);
}
