import { useImperativeHandle, useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import type { InputMethod } from '../../storage/item';
import { classes } from '../classes';
import { takePress } from './secondPress';
import styles from './Target.module.css';
import { activate, describeTarget, renewTarget } from './targets';

export interface TargetProps extends Omit<ComponentProps<'button'>, 'onClick' | 'draggable' | 'type'> {
  onActivate(method: InputMethod): void;
  /** What is read out, when the children do not say it. */
  label?: string;
  look?: 'bare' | 'button' | 'accent' | 'round' | 'roundAccent' | 'quiet';
  selected?: boolean;
  /** Picking it up activates it, unless it is selected already; letting go over a drop zone activates that. */
  draggable?: boolean;
  /** Called in place of `onActivate` as a drag begins, where a tap on the tile is an answer in itself. */
  onLift?(): void;
  dropZone?: boolean;
  /** A touch must be held, so that a small child does not get in by chance. */
  grownUp?: boolean;
  /** A `KeyboardEvent.key` that activates it from anywhere. */
  hotkey?: string;
  /** A nudge: every press counts, however quick, and a dwelling pointer fires it again without having to leave. */
  repeats?: boolean;
  /** A key of a keypad, or a counter: every press counts, however quick. */
  keypad?: boolean;
  /** It ignores every press for a moment after it appears, wherever the last press was. */
  deliberate?: boolean;
  /** It is its form's submit button. A pointer's click never reaches it, so `onActivate` must send the form. */
  submits?: boolean;
}

/** The one button that everything choosable is. */
export function Target(props: TargetProps): ReactNode {
  const { onActivate, label, look = 'button', selected, hotkey, submits, className, ref, ...others } = props;
  const { draggable, onLift, dropZone, grownUp, repeats, keypad, deliberate, ...rest } = others;
  const behavior = { onActivate, draggable, onLift, dropZone, grownUp, repeats, keypad, deliberate };
  const button = useRef<HTMLButtonElement>(null);

  useImperativeHandle(ref, () => button.current as HTMLButtonElement, []);
  useLayoutEffect(() => {
    if (button.current) describeTarget(button.current, behavior);
  });
  useLayoutEffect(() => {
    if (button.current) renewTarget(button.current);
  }, [label, rest.disabled]);

  return (
    <button
      ref={button}
      type={submits ? 'submit' : 'button'}
      data-target=""
      aria-label={label}
      aria-pressed={selected}
      aria-keyshortcuts={hotkey}
      className={classes(lookOfTarget(look), className)}
      // Keys and screen readers click. A pointer's click is stopped by the input layer, which has acted already.
      onClick={({ currentTarget, detail, nativeEvent }) => {
        if (takePress(currentTarget, 'focus', nativeEvent.timeStamp))
          activate(currentTarget, detail === 0 ? 'keyboard' : 'touch');
      }}
      {...rest}
    />
  );
}

/** The classes of a target's look, for what is drawn like one. */
export function lookOfTarget(look: NonNullable<TargetProps['look']>): string {
  return classes(styles.target, styles[look]);
}
