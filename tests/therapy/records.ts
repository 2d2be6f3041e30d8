import type { Session, SessionItem } from '../../src/storage/records/session';
import { tallyItems } from '../../src/storage/tally';
import { blocksOf, type Block } from '../../src/therapy/measures/blocks';
import type { Finding } from '../../src/therapy/measures/findings';
import type { Standing } from '../../src/therapy/measures/goal';
import { draftLines, textOf } from '../../src/therapy/notes/draftLines';
import { createWriter, type Writer } from '../../src/therapy/wording/writer';
import { anItem } from '../storage/examples';
import { translators } from '../words/translators';

export const english = createWriter(translators.en.t, 'en-GB');
export const spanish = createWriter(translators.es.t, 'es');

const NO_CUES = { app: 0, verbal: 0, visual: 0, physical: 0 };
const WRONG = { choice: '1-2', ms: 1500, right: false };

const KINDS: Record<string, Partial<SessionItem>> = {
  I: {},
  V: { cues: { ...NO_CUES, verbal: 1 } },
  P: { cues: { ...NO_CUES, physical: 1 } },
  H: { cues: { ...NO_CUES, app: 1 } },
  W: { responses: [WRONG, { choice: '3-5', ms: 4000, right: true }] },
  E: { errorless: true },
  M: { result: 'missed', responses: [] },
  S: { result: 'skipped', responses: [] },
  U: { result: 'unfinished', responses: [WRONG], cues: { ...NO_CUES, verbal: 7 } },
  X: { counted: false, cues: { ...NO_CUES, verbal: 1 } },
};

/**
 * One item a letter: Independent; right after a Verbal cue, a Physical cue, a Hint or a Wrong try;
 * Errorless; Missed; Skipped; Unfinished after seven verbal cues; and X for not counted.
 */
export function itemsFrom(letters: string, changes: Partial<SessionItem> = {}): SessionItem[] {
  return [...letters].map((letter, index) => anItem({ index, ...KINDS[letter], ...changes }));
}

export function measured(
  activity: string,
  values: Record<string, number>,
  changes: Partial<SessionItem> = {},
): SessionItem {
  const [measure, value] = Object.entries(values)[0]!;
  return anItem({ activity, result: 'measured', responses: [], measure, value, values, ...changes });
}

/** A session on that day of March 2026. */
export function sessionOn(day: number, items: SessionItem[], changes: Partial<Session> = {}): Session {
  return {
    id: `march-${day}`,
    updatedAt: 0,
    clientId: 'client',
    startedAt: `2026-03-${String(day).padStart(2, '0')}T23:30:00.000-08:00`,
    steps: [],
    quickNotes: [],
    home: false,
    itemCount: items.length,
    tallies: tallyItems(items),
    ...changes,
  };
}

export function draftNote(
  writer: Writer,
  session: Session,
  blocks: readonly Block[],
  standings: readonly Standing[] = [],
  findings: readonly Finding[] = [],
): string {
  return textOf(draftLines(writer, { session, blocks, standings, findings }));
}

/** The note for a session on 10 March, which has a later one after it. */
export function note(items: SessionItem[], changes = {}, earlier: Session[] = [], writer = english): string {
  const session = sessionOn(10, items, changes);
  return draftNote(writer, session, blocksOf(session, items, [...earlier, session, sessionOn(20, items)]));
}
