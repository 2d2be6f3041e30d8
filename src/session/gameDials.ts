import * as v from 'valibot';
import { isBotName, type BotName } from '../game/bots/bot';
import { withSeat, type SeatSetup, type Setup } from '../game/match/setup';
import { SupportsSchema, type Supports } from '../game/match/supports';
import { isPresetName, RULE_VALUES, type PresetName } from '../game/rules/houseRules';
import { settingsFromLink } from '../settings/schema';
import type { PlanStep } from '../storage/records/plan';

type Dials = PlanStep['dials'];

export function presetOf(dials: Dials): PresetName {
  const name = String(dials?.rules);
  return isPresetName(name) ? name : 'family';
}

export function botOf(dials: Dials): BotName {
  const name = String(dials?.bot);
  return isBotName(name) ? name : 'easy';
}

/** A seat's supports lie flat among a game step's dials. */
export function supportsOf(dials: Dials = {}): Supports {
  const own = v.safeParse(v.omit(SupportsSchema, ['settings']), dials);
  const named = new URLSearchParams(Object.entries(dials).map(([dial, value]) => [dial, String(value)]));
  return { ...(own.success && own.output), settings: settingsFromLink(named) };
}

export function supportDials({ settings, ...own }: Supports): NonNullable<Dials> {
  const given = Object.entries({ ...own, ...settings }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given) as NonNullable<Dials>;
}

type Person = Pick<SeatSetup, 'name' | 'supports'> & Partial<Pick<SeatSetup, 'hen'>>;

/** Someone alone plays against one hen. A step in minutes is dealt round after round. */
export function setupOf({ dials, length }: PlanStep, people: readonly Person[]): Setup {
  const most = length.unit === 'minutes' ? Infinity : length.amount;
  const rounds = RULE_VALUES.rounds.findLast((count) => count <= most) ?? 1;
  const seats = people
    .reduce<SeatSetup[]>((seated) => withSeat(seated), [])
    .map((seat, at) => ({ ...seat, ...people[at], hen: people[at]?.hen ?? seat.hen }));
  return {
    version: 1,
    preset: presetOf(dials),
    changes: { rounds },
    seats: seats.length > 1 ? seats : withSeat(seats, botOf(dials)),
  };
}
