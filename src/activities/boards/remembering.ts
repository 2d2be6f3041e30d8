import { phrase, type Phrase } from '../../words/phrase';
import type { ChooseTurn, Turn } from '../contract';

// The turns that every memory task is made of.

const LEAD_IN_MS = 700;

export const READY = 'ready';

/** Nothing is shown until the person says so. `asked` is the question to come. */
export function untilReady(prompt: Phrase, asked: string): ChooseTurn {
  const tip = phrase('runner.say.readyTip');
  return { kind: 'choose', prompt, choices: [READY], right: [READY], tip, asked, shown: [], betweenItems: true };
}

/** Gives the look's prompt beforehand, so that the look has no words to hear or read and takes nobody by surprise. */
export function leadIn(prompt: Phrase): Turn {
  return { kind: 'wait', prompt, ms: LEAD_IN_MS };
}

/** A look, or the wait after one. It lasts exactly this long, and a break spoils it. */
export function inMindFor(ms: number, prompt: Phrase): Turn {
  return { kind: 'wait', prompt, ms, glance: true, inMind: true };
}
