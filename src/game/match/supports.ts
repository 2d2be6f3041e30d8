import * as v from 'valibot';
import { SettingsChangesSchema } from '../../settings/schema';
import type { PresetName } from '../rules/houseRules';

/** How a seat counts its own hand at the end of a round, from the most help to the least. */
export const COUNTING_HELP = ['touch', 'total', 'alone'] as const;
export type CountingHelp = (typeof COUNTING_HELP)[number];

/** What makes the table fair for one seat. */
export const SupportsSchema = v.object({
  /** Without it, the preset decides. */
  hand: v.optional(v.picklist(['open', 'secret'])),
  autoDraw: v.optional(v.boolean()),
  /** Without it, the app does the counting. */
  counting: v.optional(v.picklist(COUNTING_HELP)),
  /** In force while the seat has the screen: its size, its input method, whether playable tiles are marked. */
  settings: v.optional(SettingsChangesSchema),
});

export type Supports = v.InferOutput<typeof SupportsSchema>;

export function usualHand(preset: PresetName): 'open' | 'secret' {
  return preset === 'family' ? 'open' : 'secret';
}
