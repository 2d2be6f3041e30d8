import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes';
import styles from './Felt.module.css';

/** The green table in its wooden rim. */
export function Felt({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={classes(styles.felt, className)} {...rest} />;
}
