import * as v from 'valibot';
import { readLocal, readLocalOr, setAsideLocal, writeLocal } from '../../storage/local';
import { lastRound, type Game } from '../rules/game';
import { toRecord } from '../rules/record';
import { replay } from '../rules/replay';
import { startMatch, type Match } from '../match/match';
import { FIRST_SETUP, SetupSchema, type Setup } from '../match/setup';
import { SupportsSchema } from '../match/supports';

const MATCH_KEY = 'game';
const SETUP_KEY = 'game-setup';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const AtTableSchema = v.object({
  table: v.object({
    seed: v.number(),
    supports: v.array(SupportsSchema),
    takeBackTo: v.optional(Count),
    counted: v.array(Count),
  }),
});

/** A game record with one further field, so that a save is also a bug report. */
export function writeMatch({ game, ...table }: Match): object {
  return { ...toRecord(game), table };
}

export function readMatch(data: unknown): Match | undefined {
  const replayed = replay(data);
  const parsed = v.safeParse(AtTableSchema, data);
  if (!replayed.ok || !parsed.success || replayed.game.rounds.length === 0) return undefined;
  const match = { ...parsed.output.table, game: replayed.game };
  return (match.takeBackTo ?? -1) < lastRound(match.game).moves.length ? match : undefined;
}

export function saveMatch(match: Match): void {
  writeLocal(MATCH_KEY, writeMatch(match));
}

export type Loaded = { status: 'found'; match: Match } | { status: 'empty' | 'damaged' };

export function loadMatch(): Loaded {
  const stored = readLocal(MATCH_KEY, v.unknown());
  if (stored.status !== 'found') return stored;
  const match = readMatch(stored.value);
  return match ? { status: 'found', match } : { status: 'damaged' };
}

export function setAsideMatch(): void {
  setAsideLocal(MATCH_KEY);
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** A record knows nothing of supports, so hands are open only where it looks like a family game. */
export function matchOfRecord(game: Game): Match {
  const hand = game.rules.foot === 'friendly' && game.rules.scoring === 'tiles' ? 'open' : 'secret';
  return startMatch(
    game,
    game.players.map(() => ({ hand })),
    freshSeed(),
  );
}

export function loadSetup(): Setup {
  return readLocalOr(SETUP_KEY, SetupSchema, FIRST_SETUP);
}

export function saveSetup(setup: Setup): void {
  writeLocal(SETUP_KEY, setup);
}
