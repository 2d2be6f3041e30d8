import { useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { classes } from './classes';
import styles from './Dialog.module.css';
import { useResizeWatch } from './useResizeWatch';

interface DialogProps {
  title: string;
  /** Called on Escape. A dialog with no `onClose` closes only by its own buttons. */
  onClose?(): void;
  /** Buttons, which stay in view while the body scrolls. */
  actions?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  // A body that scrolls, and has no control for the focus to carry into view, is itself a stop for Tab.
  const [isStop, setIsStop] = useState(false);
  const body = useResizeWatch((box) =>
    setIsStop(box.scrollHeight > box.clientHeight && !box.querySelector(':enabled')),
  );

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={classes(styles.dialog, wide && styles.wide)}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onClose?.();
      }}
      onClose={({ currentTarget }) => {
        // Browsers close a dialog on a second Escape whatever the page says.
        if (currentTarget.isConnected && !currentTarget.open) currentTarget.showModal();
      }}
    >
      <h2 id={titleId} className={styles.title}>
        {title}
      </h2>
      {children && (
        <div
          ref={body}
          className={styles.body}
          {...(isStop && { tabIndex: 0, role: 'group', 'aria-labelledby': titleId })}
        >
          {children}
        </div>
      )}
      {actions && <div className={styles.actions}>{actions}</div>}
    </dialog>
  );
}
