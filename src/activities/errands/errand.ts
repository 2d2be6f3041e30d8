import type { Random } from '../../tiles/random';
import { phrase, type Phrase } from '../../words/phrase';
import type { Setup } from '../contract';

/** What a hen can need. Each has its own corner of the yard. */
export const ERRANDS = ['egg', 'duck', 'apple', 'seed', 'flower', 'balloon', 'berry', 'star'] as const;
const HENS = [0, 1, 2, 3, 4, 5, 6, 7, 8] as const;
/** Each reason can be put in this many ways. */
const WORDINGS = ['a', 'b', 'c'] as const;

/** Why a question is asked: who needs what. */
export interface Errand {
  readonly thing: (typeof ERRANDS)[number];
  readonly hen: (typeof HENS)[number];
  readonly wording?: (typeof WORDINGS)[number];
}

/** Eight errands and nine hens come round together only after 72 stretches. */
export function dealErrand(random: Random, { stretch = random.int(0, 71) }: Pick<Setup, 'stretch'>): Errand {
  return {
    thing: ERRANDS[stretch % ERRANDS.length] ?? 'egg',
    hen: HENS[stretch % HENS.length] ?? 0,
    wording: random.pick(WORDINGS),
  };
}

export const henName = (hen: number): Phrase => phrase(`errands.say.hens.${HENS[hen] ?? 0}`);

/** A question after its reason: "Eggs for Hazel! Find the same number." The plain look has only the question. */
export function withReason({ thing, hen, wording = 'a' }: Errand, question: Phrase): Phrase {
  const reason = phrase(`errands.say.reason.${thing}.${wording}`, { hen: henName(hen) });
  return phrase('errands.say.withReason', { reason, question });
}
