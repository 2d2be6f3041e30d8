import { NO_CUES, toggleCounted, withCue } from '../activities/run/log';
import type { TherapistCue } from '../activities/run/run';
import { isPerson, seatOnClock, type Match, type MatchEvent } from '../game/match/match';
import { placesForTurn } from '../game/match/talk';
import { lastRound } from '../game/rules/game';
import { handOf, type Move, type Round } from '../game/rules/round';
import { legalMoves, viewOf } from '../game/rules/view';
import { GAME } from '../storage/item';
import type { SessionItem } from '../storage/records/session';
import { fileItems, gameIdOf, seatNumbered, timeOf, type OpenSession, type OpenStep } from './session';

// A turn of Chicken Foot is one item, unfinished until its last move. Its id comes from its place in the game,
// so a turn that is taken back, or played again after a crash, is the same item and never a second one.

type Playing = OpenSession & { readonly step: OpenStep & { readonly match: Match } };

const choiceOf = (move: Move): string => (move.kind === 'play' ? move.tile.id : move.kind);

function turnId(session: Playing, round: Round, seat: number): string {
  const taken = round.moves.filter(({ by, kind }) => by === seat && kind !== 'draw').length;
  // The seed tells deals apart: a backup holds no game, so a restored step is dealt afresh.
  return `${gameIdOf(session, session.step.at)}-${session.step.match.seed}-${round.number}-${seat}-${taken}`;
}

function recorded(session: Playing, round: Round, seat: number): SessionItem | undefined {
  const id = turnId(session, round, seat);
  return seatNumbered(session, seat)?.items.find((item) => item.id === id);
}

/** The seat's turn in hand, or its next, as `match` shows it and with all that has been recorded of it. */
function turnInHand(session: Playing, match: Match, seat: number): SessionItem {
  const { at, turnMs } = session.step;
  const round = lastRound(match.game);
  const hand = handOf(round, seat);
  const toMove = !round.ending && round.turn === seat;
  const needed =
    round.moves.length > 0 ? placesForTurn(viewOf(round)).map(({ number }) => number) : [round.opening.low];
  const given = { marked: session.marked, 'auto-draw': match.supports[seat]?.autoDraw };
  const earlier = recorded(session, round, seat);
  return {
    id: turnId(session, round, seat),
    runId: gameIdOf(session, at),
    index: earlier?.index ?? seatNumbered(session, seat)?.items.filter(({ step }) => step === at).length ?? 0,
    step: at,
    seat,
    board: round.number,
    activity: GAME,
    level: null,
    dials: { ...round.rules },
    time: timeOf(session),
    durationMs: toMove ? turnMs : (earlier?.durationMs ?? 0),
    asked: toMove ? `has ${[...new Set(needed)].sort((a, b) => a - b).join(' or ')}` : '',
    shown: hand.map(({ id }) => id),
    answers: toMove ? [...new Set(legalMoves(round).map(choiceOf))] : [],
    choices: hand.length,
    responses: earlier?.responses ?? [],
    result: 'unfinished',
    supports: Object.entries(given).flatMap(([support, on]) => (on ? [support] : [])),
    errorless: false,
    cues: earlier?.cues ?? NO_CUES,
    counted: earlier?.counted ?? true,
    input: session.input,
    medium: 'screen',
  };
}

function withResponse(turn: SessionItem, choice: string, right: boolean): SessionItem {
  return { ...turn, responses: [...turn.responses, { choice, ms: turn.durationMs, right }] };
}

/** Starts the clock of whoever is now to move, from the time that their turn has had already. */
export function followTurn(session: OpenSession): OpenSession {
  if (!session.step?.match) return session;
  const round = lastRound(session.step.match.game);
  const turnMs = recorded(session as Playing, round, round.turn)?.durationMs ?? 0;
  return { ...session, step: { ...session.step, turnMs } };
}

function endTurn(session: Playing, before: Match, move: Move, byPerson: boolean): OpenSession {
  const round = lastRound(before.game);
  const drewByHand = round.drawn !== undefined && !before.supports[move.by]?.autoDraw;
  // A turn that played itself says nothing about the client.
  if (!byPerson && !drewByHand && !recorded(session, round, move.by)) return session;
  const turn = withResponse(turnInHand(session, before, move.by), choiceOf(move), true);
  const value = turn.responses.filter(({ right }) => !right).length;
  return fileItems(session, move.by, [{ ...turn, result: 'measured', measure: 'misfits', value }]);
}

function reopenTurn(open: Playing): OpenSession {
  const session = followTurn(open) as Playing;
  const { match } = session.step;
  const round = lastRound(match.game);
  return recorded(session, round, round.turn)
    ? fileItems(session, round.turn, [turnInHand(session, match, round.turn)])
    : session;
}

/** Brings the records up to an event that the game, which was `before`, has just been given. */
export function recordTurns(session: Playing, before: Match, event: MatchEvent, byPerson: boolean): OpenSession {
  if (event.kind === 'misfit' || event.kind === 'hint') {
    if (event.by !== seatOnClock(before)) return session;
    const turn = turnInHand(session, before, event.by);
    if (event.kind === 'misfit' && !turn.shown.includes(event.tile)) return session;
    const noted = event.kind === 'hint' ? withCue(turn, 'app') : withResponse(turn, event.tile, false);
    return fileItems(session, event.by, [noted]);
  }
  const { match } = session.step;
  if (match.revision === before.revision) return session;
  switch (event.kind) {
    case 'play':
    case 'pass':
    case 'skip': {
      const move = lastRound(match.game).moves.at(-1) as Move;
      return followTurn(isPerson(before, move.by) ? endTurn(session, before, move, byPerson) : session);
    }
    case 'take-back':
      return reopenTurn(session);
    case 'next-round':
      return followTurn(session);
    default:
      return session;
  }
}

/** The turn that the strip means for a seat: the one in hand, or while others move the one just played. */
export function turnMeant(open: OpenSession, seat: number): SessionItem | undefined {
  if (!open.step?.match) return undefined;
  const session = open as Playing;
  const { at, match } = session.step;
  const round = lastRound(match.game);
  const inHand = (!round.ending && round.turn === seat) || recorded(session, round, seat);
  const last = seatNumbered(session, seat)?.items.findLast(({ step, result }) => step === at && result === 'measured');
  return inHand || !last ? turnInHand(session, match, seat) : last;
}

export function amendTurn(session: OpenSession, seat: number, cue: TherapistCue | 'dont-count'): OpenSession {
  const turn = turnMeant(session, seat);
  return turn ? fileItems(session, seat, [cue === 'dont-count' ? toggleCounted(turn) : withCue(turn, cue)]) : session;
}
