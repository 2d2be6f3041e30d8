import { useEffect, useEffectEvent } from 'react';
import { useSettings } from '../../../settings/context';
import { seededRandom } from '../../../tiles/random';
import { askClever } from '../../bots/clever/ask';
import { easy } from '../../bots/easy';
import { steady } from '../../bots/steady';
import { isPerson, seatToCall, type Match } from '../../match/match';
import { lastRound } from '../../rules/game';
import type { Move } from '../../rules/round';
import { legalMoves, viewOf } from '../../rules/view';

const BEAT_MS = { relaxed: 1100, brisk: 550, instant: 0 };
/** Whatever the pace, a person gets this long to call their last tile, and to see a tile that they drew. */
const CALL_MS = 3000;
const LOOK_MS = 1500;
/** A bot lets a call be heard out, but no voice holds up the game for longer than this. */
const SPEECH_MS = 2500;

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The same position and seed give the same move, so neither a reload nor a take-back changes a bot's mind. */
function botMove({ game, seed }: Match): Move | Promise<Move> {
  const round = lastRound(game);
  const random = seededRandom(seed, round.number, round.moves.length);
  const bot = game.players[round.turn]?.bot;
  if (bot === 'clever') return askClever(viewOf(round), random.int(0, 2 ** 31 - 1));
  return (bot === 'easy' ? easy : steady)(viewOf(round), random);
}

/** A person's move that leaves them nothing to decide. */
function forcedMove(match: Match): Move | undefined {
  const round = lastRound(match.game);
  const [move] = legalMoves(round);
  if (!move || move.kind === 'play') return undefined;
  return move.kind === 'skip' || round.drawn || match.supports[round.turn]?.autoDraw ? move : undefined;
}

/** Makes the bots' moves and people's forced ones, each after a wait that lets the last be followed. */
export function useAutoMoves(
  match: Match,
  running: boolean,
  heard: () => Promise<void>,
  commit: (move: Move) => void,
): void {
  const { pace } = useSettings();
  const make = useEffectEvent(commit);

  useEffect(() => {
    const round = lastRound(match.game);
    if (!running || round.ending) return;
    const person = isPerson(match, round.turn);
    const move = person ? forcedMove(match) : botMove(match);
    if (!move) return;

    const beat = BEAT_MS[pace];
    const looking = person && (beat > 0 || !match.supports[round.turn]?.autoDraw);
    const least = seatToCall(round) !== undefined ? CALL_MS : looking ? LOOK_MS : beat;
    const spoken = beat > 0 && Promise.race([heard(), wait(SPEECH_MS)]);
    let wanted = true;
    void Promise.all([move, wait(least), spoken]).then(([chosen]) => wanted && make(chosen));
    return () => {
      wanted = false;
    };
  }, [match, running, pace, heard]);
}
