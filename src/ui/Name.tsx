import { useLayoutEffect, type ReactNode } from 'react';
import { nameParts, shortForms } from '../words/alikeNames';
import { classes } from './classes';
import styles from './Name.module.css';
import { useFitting } from './useFitting';
import { useResizeWatch } from './useResizeWatch';

interface NameProps {
  name: string;
  /** The names that it must not be mistaken for. Its own may be one of them. */
  among: readonly string[];
  className?: string | undefined;
}

/** Where the parts would be cut, has the style sheet draw the first of the forms that fits in their place. */
function shorten(box: HTMLElement, forms: readonly string[]): void {
  const overflows = ({ scrollWidth, clientWidth }: Element): boolean => scrollWidth > clientWidth;
  const show = (form?: string): void => {
    box.toggleAttribute('data-shortened', form !== undefined);
    box.lastElementChild?.setAttribute('data-form', form ?? '');
  };
  show();
  if (![...box.querySelectorAll('[data-part]')].some(overflows)) return;
  for (const form of forms) {
    show(form);
    if (!overflows(box)) return;
  }
  show();
}

function AlikeName({ name, among, className, parts }: NameProps & { parts: readonly string[] }): ReactNode {
  const fit = (box: HTMLElement): void => shorten(box, shortForms(name, among));
  const ref = useFitting<HTMLElement>(fit, [name, ...among].join());
  const watchSize = useResizeWatch(fit);
  useLayoutEffect(() => watchSize(ref.current), [watchSize, ref]);
  // A screen reader would say each part as a word, so the parts are only drawn.
  return (
    <bdi ref={ref} className={classes(styles.parted, className)} translate="no">
      <span className="visually-hidden">{name}</span>
      {parts.map((part, at) => (
        <span key={at} className={styles.part} data-part={part} aria-hidden />
      ))}
      <span className={styles.form} aria-hidden />
    </bdi>
  );
}

/** A person's name on one line. Where it has to be cut, what tells it from the others is kept. */
export function Name({ name, among, className }: NameProps): ReactNode {
  const parts = nameParts(name, among);
  if (parts.length > 1) return <AlikeName name={name} among={among} className={className} parts={parts} />;
  return (
    <bdi className={classes(styles.whole, className)} translate="no">
      {name}
    </bdi>
  );
}
