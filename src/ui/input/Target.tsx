import { useImperativeHandle, useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import type { InputMethod } from '../../storage/item';
import { classes } from '../classes';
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
  dropZone?: boolean;
  /** A touch must be held, so that a small child does not get in by chance. */
  grownUp?: boolean;
  /** A `KeyboardEvent.key` that activates it from anywhere. */
  hotkey?: string;
  /** A nudge: a dwelling pointer fires it again and again without having to leave. */
  repeats?: boolean;
}

/** The one button that everything choosable is. */
export function Target(props: TargetProps): ReactNode {
  const { onActivate, label, look = 'button', selected, hotkey, className, ref, ...others } = props;
  const { draggable, dropZone, grownUp, repeats, ...rest } = others;
  const button = useRef<HTMLButtonElement>(null);

  useImperativeHandle(ref, () => button.current as HTMLButtonElement, []);
  useLayoutEffect(() => {
    if (button.current) describeTarget(button.current, { onActivate, draggable, dropZone, grownUp, repeats });
  });
  useLayoutEffect(() => {
    if (button.current) renewTarget(button.current);
  }, [label, rest.disabled]);

  return (
    <button
      ref={button}
      type="button"
      data-target=""
      aria-label={label}
      aria-pressed={selected}
      aria-keyshortcuts={hotkey}
      className={classes(styles.target, styles[look], className)}
      // Keys and screen readers click. A pointer's click is stopped by the input layer, which has acted already.
      onClick={(event) => activate(event.currentTarget, event.detail === 0 ? 'keyboard' : 'touch')}
      {...rest}
    />
  );
}
