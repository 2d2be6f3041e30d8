import { useLayoutEffect, type ComponentProps, type ReactNode } from 'react';
import { Page } from '../../ui/Page';
import styles from './Lobby.module.css';

/** A page on the way to a game. It grows to fill a television, and each step starts from its top. */
export function Room(props: ComponentProps<typeof Page>): ReactNode {
  useLayoutEffect(() => void window.scrollTo(0, 0), [props.title]);
  return (
    <div className={styles.room}>
      <Page {...props} />
    </div>
  );
}
