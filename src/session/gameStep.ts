import { advanceMatch, endAfterThisRound, type Match, type MatchEvent } from '../game/match/match';
import { readMatch, writeMatch } from '../game/match/record';
import { matchFrom } from '../game/match/setup';
import { freeHen } from '../game/match/hens';
import { isFinished, lastRound, type Player } from '../game/rules/game';
import type { SavedGame } from '../storage/records/game';
import type { SessionStep } from '../storage/records/session';
import { setupOf, supportsOf } from './gameDials';
import { changeStep, gameIdOf, seatNumbered, seedOfStep, type OpenSession, type OpenStep } from './session';
import { recordTurns } from './turns';

function withPlayers(match: Match, change: (player: Player, seat: number) => Player): Match {
  return { ...match, game: { ...match.game, players: match.game.players.map(change) } };
}

/** Puts each person in their own seat. A hen plays the hand of anyone whose record is gone. */
function seated(session: OpenSession, match: Match): Match {
  return withPlayers(match, (player, number) => {
    const seat = seatNumbered(session, number);
    const henName = Object.entries(session.henNames).find(([hen]) => hen === player.hen)?.[1];
    return seat
      ? { ...player, name: seat.name }
      : { ...player, name: henName ?? player.name, bot: player.bot ?? 'easy' };
  });
}

function deal(session: OpenSession, at: number): Match {
  const { seats } = session;
  const people = Array.from({ length: Math.max(...seats.map(({ number }) => number)) + 1 }, (_, number) => {
    const seat = seatNumbered(session, number);
    const supports = supportsOf(seat?.record.steps[at]?.dials);
    const settings = { ...seat?.settings, ...supports.settings };
    return {
      name: '',
      hen: seat ? seat.hen : freeHen(seats.map(({ hen }) => hen)),
      supports: { ...supports, settings },
    };
  });
  return matchFrom(setupOf(seats[0].record.steps[at] as SessionStep, people), seedOfStep(session, at), () => '');
}

export function matchOf(session: OpenSession, saved: SavedGame | undefined): Match | undefined {
  const match = saved && readMatch(saved.match);
  return match && seated(session, { ...match, revision: saved.revision });
}

/** The step's game at the move where it was left, or else a new one. */
export function startGame(session: OpenSession, step: OpenStep): OpenSession {
  const saved = session.games.find(({ id }) => id === gameIdOf(session, step.at));
  return { ...session, step: { ...step, match: matchOf(session, saved) ?? seated(session, deal(session, step.at)) } };
}

/** The open step's game as it is stored. It has seat numbers for names, so that it names no client. */
export function savedGameOf(session: OpenSession): SavedGame | undefined {
  const { step, seats } = session;
  if (!step?.match) return undefined;
  const nameless = withPlayers(step.match, (player, seat) =>
    player.bot ? player : { ...player, name: `${seat + 1}` },
  );
  return {
    id: gameIdOf(session, step.at),
    revision: step.match.revision,
    match: writeMatch(nameless),
    sessionIds: seats.map(({ record }) => record.id),
  };
}

/** `byPerson` is false for the moves that hens make, and those that a person has no choice about. */
export function advanceGame(
  session: OpenSession,
  event: MatchEvent,
  byPerson: boolean,
  timeIsUp: boolean,
): OpenSession {
  const { step } = session;
  if (!step?.match) return session;
  const moved = advanceMatch(step.match, event);
  const match = timeIsUp && moved !== step.match && lastRound(moved.game).ending ? endAfterThisRound(moved) : moved;
  const played = recordTurns({ ...session, step: { ...step, match } }, step.match, event, byPerson);
  return isFinished(match.game) ? changeStep(played, step.at, () => ({ status: 'done' })) : played;
}
