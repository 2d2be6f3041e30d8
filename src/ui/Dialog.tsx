import { useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useWords } from '../words/useWords';
import { useBack } from './back';
import { classes } from './classes';
import styles from './Dialog.module.css';
import { DialogBody } from './DialogBody';
import { Target, type TargetProps } from './input/Target';
import { useAskBeforeUnload } from './useAskBeforeUnload';
import { useTypedText } from './useTypedText';

interface DialogProps {
  title: string;
  /** Called on Escape and on the browser's Back. A dialog with no `onClose` closes only by its own buttons. */
  onClose?(): void;
  /** A menu's way out. It comes before the body, and stays in view too. */
  lead?: ReactNode;
  /** Buttons, which stay in view while the body scrolls. */
  actions?: ReactNode;
  wide?: boolean;
  /** The body is a long list. On a short screen the buttons share the title's row, to leave it more height. */
  long?: boolean;
  /** Closing asks first if text was typed in the dialog. Set this where that is the wrong test for unsaved work. */
  unsaved?: boolean;
  children?: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, lead, actions, wide, long, unsaved, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  const typed = useTypedText();
  const [asking, setAsking] = useState(false);

  const isUnsaved = (): boolean => onClose !== undefined && (unsaved ?? typed.isThere());
  function dismiss(): void {
    if (isUnsaved()) setAsking(true);
    else onClose?.();
  }
  useBack(dismiss);
  useAskBeforeUnload(isUnsaved);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={classes(styles.dialog, wide && styles.wide, long && styles.long)}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        dismiss();
      }}
      onInputCapture={typed.note}
      onClose={({ currentTarget }) => {
        // Browsers close a dialog on a second Escape whatever the page says.
        if (currentTarget.isConnected && !currentTarget.open) currentTarget.showModal();
      }}
    >
      <div className={styles.head}>
        <h2 id={titleId} className={styles.title}>
          {title}
        </h2>
        {lead}
      </div>
      {children && <DialogBody titleId={titleId}>{children}</DialogBody>}
      {actions && <div className={styles.actions}>{actions}</div>}
      {asking && (
        <DiscardQuestion
          onKeep={() => setAsking(false)}
          onDiscard={() => {
            // The question closes first, so that the focus can go back to what opened this dialog.
            flushSync(() => setAsking(false));
            onClose?.();
          }}
        />
      )}
    </dialog>
  );
}

interface QuestionProps extends Pick<DialogProps, 'title' | 'children'>, Pick<TargetProps, 'deliberate'> {
  /** The words on the button that goes ahead. */
  answer: string;
  onAnswer(): void;
  /** The words on the button that does not, in place of Cancel. */
  keep?: string;
  onKeep(): void;
}

/** Asks before something is lost for good. The button that loses nothing comes first, and stands out. */
export function Question({ answer, onAnswer, keep, onKeep, deliberate, ...dialog }: QuestionProps): ReactNode {
  const { t } = useWords();
  const actions = (
    <>
      <Target look="accent" onActivate={onKeep}>
        {keep ?? t('common.cancel')}
      </Target>
      <Target deliberate={deliberate} onActivate={onAnswer}>
        {answer}
      </Target>
    </>
  );
  return <Dialog {...dialog} onClose={onKeep} actions={actions} />;
}

export function DiscardQuestion({ onKeep, onDiscard }: { onKeep(): void; onDiscard(): void }): ReactNode {
  const { t } = useWords();
  const words = { title: t('unsaved.question'), keep: t('unsaved.keep'), answer: t('unsaved.discard') };
  return <Question {...words} onKeep={onKeep} onAnswer={onDiscard} />;
}
