import type { ReactNode } from 'react';
import { classes } from '../../ui/classes';
import styles from './Panel.module.css';

interface PanelProps {
  title: string;
  /** A few quiet words after the title. */
  hint?: string;
  /** Shown at the far end of the title's line. */
  corner?: ReactNode;
  /** Takes a whole row of `Panels`. */
  wide?: boolean;
  /** The title tells of something that is wrong. */
  urgent?: boolean;
  children?: ReactNode;
}

export function Panel({ title, hint, corner, wide, urgent, children }: PanelProps): ReactNode {
  return (
    <section className={classes(styles.panel, wide && styles.wide)} aria-label={title}>
      <div className={styles.heading}>
        <h2 className={classes(urgent && styles.urgent)}>{title}</h2>
        {hint && <Aside>{hint}</Aside>}
        {corner && <div className={styles.corner}>{corner}</div>}
      </div>
      {children}
    </section>
  );
}

/** Panels two to a row where there is room, with rules between them. */
export function Panels({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.frame}>
      <div className={styles.panels}>{children}</div>
    </div>
  );
}

export function Aside({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.aside}>{children}</p>;
}

/** Form fields in as many columns as fit. */
export function Fields({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.fields}>{children}</div>;
}
