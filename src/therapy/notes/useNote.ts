import { useEffect, useRef, useState } from 'react';
import type { TextEdit } from '../../storage/change';
import { NOTE_PARTS, type Drafted, type DraftedLine, type NotePart } from '../../storage/records/session';
import { updateSession, writeSessionText } from '../../storage/sessions';
import { useWriter } from '../wording/useWriter';
import { storedText, useSavedText, type SavedText } from '../workspace/SavedText';
import { textOf, type NoteFacts } from './draftLines';
import { follow, settled, type Change, type Conflict } from './following';
import { markedDraft } from './markedDraft';

export interface Note {
  parts: Record<NotePart, SavedText>;
  /** The parts that are copied and printed. */
  written: NotePart[];
  /** The Objective part as the records give it now. */
  draft: string;
  /** Her text was written from a draft that is not known, so nothing can be said of whether it is up to date. */
  unchecked: boolean;
  updated: Change[];
  conflicts: Conflict[];
  settle(conflict: Conflict, take: boolean): void;
  /** She has seen the lines that were updated. */
  acknowledge(): void;
  /** She has compared an unchecked note with the records. */
  vouch(): void;
}

const factsOf = (lines: readonly DraftedLine[]): string => lines.map(({ facts }) => facts).join();

/** A session's note, which follows the records wherever she has not written over them. */
export function useNote(facts: NoteFacts): Note {
  const { session } = facts;
  const fresh = markedDraft(useWriter(), facts);
  const draft = textOf(fresh);
  const [opened] = useState(fresh);
  const stored = storedText(session, 'note');
  const hasTyped = stored !== undefined || NOTE_PARTS.some((part) => session[part]);
  const lines = hasTyped ? (session.drafted?.lines ?? opened) : fresh;
  const followed = follow(stored ?? textOf(lines), lines, fresh);
  const text = stored === undefined ? draft : followed.text;
  // Two versions that collided may have stood on different drafts, and only one of those is kept.
  const collided = new Set(session.versions?.note?.map((version) => version.text)).size > 1;
  const unchecked = stored !== undefined && (!session.drafted || collided || session.drafted.unchecked === true);
  const current: Drafted = { lines: stored === undefined ? fresh : followed.basis, ...(unchecked && { unchecked }) };

  /** What the next write stands on, where that is not `current`: a choice just made, or typing that is still ahead. */
  const chosen = useRef<Drafted>(undefined);
  const lastWritten = useRef<Drafted>(undefined);
  function saveObjective(edit: TextEdit): Promise<unknown> {
    const isAhead = objective.text !== text;
    const drafted =
      edit.text === undefined ? { lines: fresh } : (chosen.current ?? (isAhead ? lastWritten.current : current));
    chosen.current = undefined;
    lastWritten.current = drafted;
    return writeSessionText(session, edit, { drafted: drafted ?? current });
  }
  const objective = useSavedText(session, 'note', saveObjective, draft, text);
  function writeOn(drafted: Drafted, next = text): void {
    chosen.current = drafted;
    void objective.write(next);
  }

  // Her other parts may quote a figure too, so changes are told from her first key in any of them.
  const saveOther = (edit: TextEdit): Promise<unknown> =>
    writeSessionText(session, edit, hasTyped && session.drafted ? {} : { drafted: { ...current, lines } });
  const parts = {
    subjective: useSavedText(session, 'subjective', saveOther),
    note: objective,
    assessment: useSavedText(session, 'assessment', saveOther),
    plan: useSavedText(session, 'plan', saveOther),
  };

  // A note that has no basis gets one when a fact first changes under it, so that a reload does not lose the change.
  const needsBasis = hasTyped && !session.drafted && factsOf(opened) !== factsOf(fresh);
  useEffect(() => {
    if (needsBasis)
      void updateSession(session.id, ({ drafted }) => ({ drafted: drafted ?? { lines: opened, unchecked } }));
  }, [needsBasis, session.id, opened, unchecked]);

  return {
    parts,
    written: NOTE_PARTS.filter((part) => parts[part].text.trim() !== ''),
    draft,
    unchecked,
    updated: followed.updated,
    conflicts: followed.conflicts,
    settle: ({ key, taken }, take) =>
      writeOn({ ...current, lines: settled(current.lines, fresh, key) }, take ? taken : text),
    acknowledge: () => (stored === undefined ? void updateSession(session.id, { drafted: current }) : writeOn(current)),
    vouch: () => writeOn({ lines: fresh }),
  };
}
