import { useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import styles from './keypad.module.css';

const PIN_LENGTH = 4;
const ERASE = 'Backspace';
const KEYS = [...'1234567890'];

interface KeypadProps {
  /** Shown where a problem would be. */
  prompt?: string;
  problem?: string;
  onEntered(pin: string): void;
}

/** Takes a PIN by its buttons or from the keyboard, and hands it over at the last digit. */
export function Keypad({ prompt, problem, onEntered }: KeypadProps): ReactNode {
  const { t } = useWords();
  const box = useRef<HTMLDivElement>(null);
  const digits = useRef('');
  const [count, setCount] = useState(0);

  function press(key: string): void {
    const typed = key === ERASE ? digits.current.slice(0, -1) : digits.current + key;
    digits.current = typed.length < PIN_LENGTH ? typed : '';
    setCount(digits.current.length);
    if (typed.length === PIN_LENGTH) onEntered(typed);
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const covered = [...document.querySelectorAll('dialog[open]')].at(-1)?.contains(box.current) === false;
    if (covered || event.ctrlKey || event.metaKey || ![...KEYS, ERASE].includes(event.key)) return;
    // A digit may also be a switch or a shortcut.
    event.stopImmediatePropagation();
    event.preventDefault();
    if (!event.repeat) press(event.key);
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener, true);
    return () => window.removeEventListener('keydown', listener, true);
  }, []);

  return (
    <div ref={box} className={styles.keypad}>
      <div className={styles.dots} role="status">
        <span className="visually-hidden">{t('lock.pin.typed', { typed: count, length: PIN_LENGTH })}</span>
        {Array.from({ length: PIN_LENGTH }, (_, at) => (
          <span key={at} className={styles.dot} data-filled={at < count} />
        ))}
      </div>
      <p className={styles.problem} role="alert">
        {(count === 0 && problem) || (prompt && <span>{prompt}</span>)}
      </p>
      <div className={styles.keys}>
        {KEYS.map((key) => (
          <Target key={key} keypad onActivate={() => press(key)}>
            {key}
          </Target>
        ))}
        <Target label={t('lock.pin.eraseDigit')} keypad onActivate={() => press(ERASE)}>
          <Icon name="back" />
        </Target>
      </div>
    </div>
  );
}
