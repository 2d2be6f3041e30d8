import * as v from 'valibot';
import { SettingsChangesSchema } from '../../settings/schema';
import { phrase, type Phrase } from '../../words/phrase';
import type { PresetName } from '../rules/houseRules';

/** How a seat counts its own hand at the end of a round, from the most help to the least. */
export const COUNTING_HELP = ['touch', 'total', 'alone'] as const;
export type CountingHelp = (typeof COUNTING_HELP)[number];

/** What makes the table fair for one seat. */
export const SupportsSchema = v.object({
  /** A seat with no `hand` gets the preset's usual one. */
  hand: v.optional(v.picklist(['open', 'secret'])),
  autoDraw: v.optional(v.boolean()),
  /** For a seat with no `counting`, the app does the counting. */
  counting: v.optional(v.picklist(COUNTING_HELP)),
  /** In force while the seat has the screen: its size, its input method, whether playable tiles are marked. */
  settings: v.optional(SettingsChangesSchema),
  /** The id of the device's player who has the seat. Their own settings lie under the seat's. */
  player: v.optional(v.string()),
});

export type Supports = v.InferOutput<typeof SupportsSchema>;

export function usualHand(preset: PresetName): 'open' | 'secret' {
  return preset === 'family' ? 'open' : 'secret';
}

/** A few words for each support that a seat has been given. */
export function describeSupports({ hand, autoDraw, counting, settings = {} }: Supports): Phrase[] {
  const { markPlayable, size, input } = settings;
  return [
    hand && phrase(`game.supports.summary.${hand}`),
    autoDraw && phrase('game.supports.summary.autoDraw'),
    counting && phrase('game.supports.summary.counting'),
    markPlayable && phrase(`game.supports.summary.${markPlayable}`),
    size && phrase(`game.supports.size.${size}`),
    input && phrase(`game.supports.input.${input}`),
  ].flatMap((words) => words || []);
}
