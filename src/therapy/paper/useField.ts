import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ComponentProps } from 'react';
import { draftOf, setDraft, showField, useFieldDraft } from './drafts';
import type { Slot } from './saving';
import type { Problem, Read } from './typedScore';

interface FieldOptions<Value> {
  slot: Slot;
  /** Tells the fields of a row apart. */
  name: string;
  stored: Value | undefined;
  textsOf(value: Value | undefined): string[];
  read(texts: readonly string[]): Read<Value>;
  save(value: Value | undefined): Promise<boolean>;
}

export interface Field<Value> {
  texts: readonly string[];
  /** What the texts come to, if they can be read. */
  value: Value | undefined;
  /** Given only once she has left the field, since half a score is no mistake. */
  problem?: { problem: Problem | 'notSaved'; box: number };
  type(texts: readonly string[]): void;
  /** Types and saves at once. */
  choose(texts: readonly string[]): void;
  /** For the element around the field's boxes. */
  frame: Pick<ComponentProps<'div'>, 'ref' | 'onBlur' | 'onKeyDown'>;
}

/** A field of one or more boxes that saves when it is left, in any way, as a spreadsheet's cell does. */
export function useField<Value>({ slot, name, stored, textsOf, read, save }: FieldOptions<Value>): Field<Value> {
  const { clientId, day, place } = slot;
  const key = [clientId, day, place, name].join(' ');
  const draft = useFieldDraft(key);
  const ref = useRef<HTMLDivElement>(null);
  const storedTexts = textsOf(stored);
  // The stored value is read again a moment after it is saved, and until then the old one must not show.
  const [ahead, setAhead] = useState<{ texts: string[]; of: string }>();
  if (ahead && ahead.of !== storedTexts.join()) setAhead(undefined);
  const texts = draft?.texts ?? ahead?.texts ?? storedTexts;
  const reading = read(texts);

  async function commit(): Promise<void> {
    const typed = draftOf(key);
    if (!typed || typed.state === 'saving') return;
    const result = read(typed.texts);
    if ('problem' in result) return setDraft(key, { ...typed, state: 'refused' });
    const saving = { ...typed, state: 'saving' } as const;
    setDraft(key, saving);
    const kept = await save(result.value);
    if (draftOf(key) !== saving) return;
    if (kept) setAhead({ texts: textsOf(result.value), of: storedTexts.join() });
    setDraft(key, kept ? undefined : { ...typed, state: 'refused' });
  }

  const type = (next: readonly string[]): void => setDraft(key, { clientId, day, texts: next, state: 'typing' });
  const isInside = (target: EventTarget | null): boolean => target instanceof Node && !!ref.current?.contains(target);

  useLayoutEffect(() => showField(key), [key]);
  const leave = useEffectEvent((event?: Event) => !isInside(event?.target ?? null) && void commit());
  useEffect(() => {
    // A finger on a button takes the focus from no field.
    const listener = (event: Event): void => void leave(event);
    const events = ['pointerdown', 'visibilitychange', 'beforeunload'];
    for (const type of events) window.addEventListener(type, listener, true);
    return () => {
      for (const type of events) window.removeEventListener(type, listener, true);
      leave();
    };
  }, []);

  return {
    texts,
    value: 'value' in reading ? reading.value : undefined,
    problem: draft?.state !== 'refused' ? undefined : 'problem' in reading ? reading : { problem: 'notSaved', box: 0 },
    type,
    choose(next) {
      type(next);
      void commit();
    },
    frame: {
      ref,
      onBlur: ({ relatedTarget }) => void (isInside(relatedTarget) || commit()),
      onKeyDown(event) {
        if (event.key !== 'Enter' || !('problem' in reading)) return;
        const box = [...event.currentTarget.querySelectorAll('input')].indexOf(event.target as HTMLInputElement);
        if (reading.problem === 'outOf' && box < reading.box) return;
        // Enter does not go on from what cannot be read, unless a later box can still complete it.
        event.stopPropagation();
        void commit();
      },
    },
  };
}
