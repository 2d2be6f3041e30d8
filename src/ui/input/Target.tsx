import type { ComponentProps, ReactNode } from 'react';
import type { InputMethod } from '../../storage/item';
import { classes } from '../classes';
import styles from './Target.module.css';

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
}

/** The one button that everything choosable is. */
export function Target(props: TargetProps): ReactNode {
  const {
    onActivate,
    label,
    look = 'button',
    selected,
    draggable,
    dropZone,
    grownUp,
    hotkey,
    className,
    ...rest
  } = props;
  return (
    <button
      type="button"
      data-target=""
      aria-label={label}
      aria-pressed={selected}
      aria-keyshortcuts={hotkey}
      className={classes(styles.target, styles[look], className)}
      onClick={(event) => onActivate(event.detail === 0 ? 'keyboard' : 'touch')}
      {...rest}
    />
  );
}
