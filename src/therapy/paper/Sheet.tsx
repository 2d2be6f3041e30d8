import type { KeyboardEvent, ReactNode } from 'react';
import { noteMovedOn } from '../../ui/input/secondPress';
import styles from './paper.module.css';

const STOPS = '[data-entry], [data-after]';

/** Enter goes to the next box and passes the buttons by. With Shift it goes back. */
function moveOn(event: KeyboardEvent<HTMLElement>): void {
  const { key, target, currentTarget, shiftKey } = event;
  if (key !== 'Enter' || !(target instanceof HTMLElement) || !target.matches('[data-entry]')) return;
  event.preventDefault();
  const stops = [...currentTarget.querySelectorAll<HTMLElement>(STOPS)];
  const at = stops.indexOf(target);
  const ahead = shiftKey ? stops.slice(0, at).reverse() : stops.slice(at + 1);
  const next = ahead.find((stop) => !stop.matches('[data-passed]'));
  if (!next) return target.blur();
  next.focus();
  next.scrollIntoView({ block: 'nearest' });
  // A quick typist's next Enter is no second press, and dropping it would run two numbers together.
  if (next.matches('[data-entry]')) noteMovedOn('focus');
}

/** Rows of boxes under a heading. The heading takes the focus when the day changes, and Enter goes on from it. */
export function Sheet({ heading, hint, children }: { heading: string; hint: string; children: ReactNode }): ReactNode {
  return (
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions -- it only hears the keys of its fields
    <div className={styles.sheet} onKeyDown={moveOn}>
      <div className={styles.heading}>
        <h2 tabIndex={-1} data-entry="">
          {heading}
        </h2>
        <p>{hint}</p>
      </div>
      {children}
    </div>
  );
}
