import * as v from 'valibot';
import { phrase, type Phrase } from '../../words/phrase';
import { BOT_NAMES, isBotName, type BotName } from '../bots/bot';
import type { Player } from '../rules/game';
import {
  FEWEST_PLAYERS,
  isPresetName,
  MOST_PLAYERS,
  PRESET_NAMES,
  presetRules,
  rulesProblem,
  type Rules,
} from '../rules/houseRules';
import { RulesSchema } from '../rules/record';
import { FOX, freeHen, HENS } from './hens';
import { startMatch, type Match } from './match';
import { toldApart } from './names';
import { SupportsSchema, usualHand } from './supports';

const SeatSchema = v.object({
  /** Empty for the usual name. */
  name: v.string(),
  bot: v.optional(v.picklist(BOT_NAMES)),
  hen: v.picklist(HENS),
  supports: SupportsSchema,
  /** The seat was given to someone who is not one of the device's players. */
  guest: v.optional(v.boolean()),
  /** The person plays on another device, and brings their own name and supports. */
  remote: v.optional(v.boolean()),
});

/** What is chosen before a game. */
export const SetupSchema = v.object({
  version: v.literal(1),
  preset: v.picklist(PRESET_NAMES),
  changes: v.partial(RulesSchema),
  seats: v.pipe(v.array(SeatSchema), v.minLength(1), v.maxLength(MOST_PLAYERS)),
  /** How well the fox plays, when the people play together. The hens then sit out. */
  fox: v.optional(v.picklist(BOT_NAMES)),
  /** Another screen shows the table, so the game is played on the hub even if every person is here. */
  television: v.optional(v.boolean()),
});

export type Setup = v.InferOutput<typeof SetupSchema>;
export type SeatSetup = Setup['seats'][number];

export function withSeat(seats: readonly SeatSetup[], bot?: BotName): SeatSetup[] {
  return [...seats, { name: '', bot, hen: freeHen(seats.map(({ hen }) => hen)), supports: {} }];
}

export function withRemoteSeat(seats: readonly SeatSetup[]): SeatSetup[] {
  return withSeat(seats).map((seat, at) => (at === seats.length ? { ...seat, remote: true } : seat));
}

export const FIRST_SETUP: Setup = { version: 1, preset: 'family', changes: {}, seats: withSeat(withSeat([]), 'easy') };

export function seatsInPlay({ seats, fox }: Setup): SeatSetup[] {
  return fox ? seats.filter(({ bot }) => !bot) : seats;
}

export const isRemote = ({ bot, remote }: SeatSetup): boolean => !bot && Boolean(remote);
export const isHere = ({ bot, remote }: SeatSetup): boolean => !bot && !remote;

export function needsHub({ seats, television }: Setup): boolean {
  return seats.some(isRemote) || (Boolean(television) && seats.some(isHere));
}

/** The game for one device: the seats on other devices go to this kind of hen, or else to people here. */
export function withoutHub({ television, ...setup }: Setup, bot?: BotName): Setup {
  const seats = setup.seats.map((seat): SeatSetup => {
    return isRemote(seat) ? { name: '', hen: seat.hen, supports: {}, ...(bot && { bot }) } : seat;
  });
  return { ...setup, seats };
}

/** The set-up without its other devices, and with a person and a hen added if it needs them. */
export function onOneDevice({ television, ...setup }: Setup): Setup {
  const staying = setup.seats.filter((seat) => !isRemote(seat));
  const seats = staying.some(isHere) ? staying : withSeat(staying);
  return { ...setup, seats: playerCount({ ...setup, seats }) < FEWEST_PLAYERS ? withSeat(seats, 'easy') : seats };
}

export function playerCount(setup: Setup): number {
  return seatsInPlay(setup).length + (setup.fox ? 1 : 0);
}

export function rulesOf(setup: Setup): Rules {
  return { ...presetRules(setup.preset, playerCount(setup)), ...setup.changes };
}

export function usualName({ bot, hen }: SeatSetup, seat: number): Phrase {
  return bot ? phrase(`game.hens.${hen}.name`) : phrase('game.player', { number: seat + 1 });
}

/** Why this game cannot be played. */
export function setupProblem(setup: Setup): Phrase | undefined {
  const problem = rulesProblem(rulesOf(setup), playerCount(setup), setup.preset);
  if (!problem) return undefined;
  const { kind, ...numbers } = problem;
  return phrase(`game.problem.${kind}`, numbers);
}

/** Deals the first round of a set-up that has no problem. `text` puts the usual names into words. */
export function matchFrom(setup: Setup, seed: number, text: (name: Phrase) => string): Match {
  const seats = seatsInPlay(setup);
  const hand = usualHand(setup.preset);
  const players = seats.map((seat, index): Player => {
    const { name, bot, hen } = seat;
    return { name: name.trim() || text(usualName(seat, index)), ...(bot && { bot }), hen };
  });
  const supports = seats.map((seat) => (seat.bot ? { hand } : { ...seat.supports, hand: seat.supports.hand ?? hand }));
  if (setup.fox) {
    players.push({ name: text(phrase('game.hens.fox.name')), bot: setup.fox, hen: FOX });
    supports.push({ hand });
  }
  return startMatch({ rules: rulesOf(setup), players: toldApart(players), rounds: [] }, supports, seed);
}

const LINK_PLAYERS = ['human', 'remote', ...BOT_NAMES];

function readLinkRules(text: string): Pick<Setup, 'preset' | 'changes'> | undefined {
  if (isPresetName(text)) return { preset: text, changes: {} };
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), RulesSchema), text);
  // Whole rules leave the preset only its range of players, and this one has the widest.
  return parsed.success ? { preset: 'big', changes: parsed.output } : undefined;
}

/** The game that a link such as `?rules=tin&players=human,easy&seed=1` asks for, or what is wrong with it. */
export function readLink(query: URLSearchParams): { setup: Setup; seed?: number } | { problem: Phrase } {
  const rules = readLinkRules(query.get('rules') || 'family');
  if (!rules) return { problem: phrase('game.problem.linkRules', { names: PRESET_NAMES.join(', ') }) };
  const names = (query.get('players') || 'human,easy').split(',').map((name) => name.trim());
  if (names.some((name) => !LINK_PLAYERS.includes(name))) {
    return { problem: phrase('game.problem.linkPlayers', { names: LINK_PLAYERS.join(', ') }) };
  }
  const seed = query.get('seed');
  if (seed && !/^-?\d{1,15}$/.test(seed)) return { problem: phrase('game.problem.linkSeed') };

  const seats = names.reduce<SeatSetup[]>(
    (all, name) => (name === 'remote' ? withRemoteSeat(all) : withSeat(all, isBotName(name) ? name : undefined)),
    [],
  );
  const setup: Setup = { version: 1, ...rules, seats };
  const problem = setupProblem(setup);
  return problem ? { problem } : { setup, seed: seed ? Number(seed) : undefined };
}
