import { useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import { useSettings } from '../../../settings/context';
import { Icon } from '../../../ui/art/Icon';
import { classes } from '../../../ui/classes';
import { Half } from '../../../ui/tile/Domino';
import { useWords } from '../../../words/useWords';
import { Choice } from '../../runner/Choice';
import styles from './Board.module.css';
import { DIGITS, ENTER, ERASE } from './keypad';
import type { Pad } from './layout';
import type { MathState } from './state';

/**
 * Enter presses whatever has the focus, so it cannot be a hotkey. Typing on a keyboard moves the focus to the key
 * that enters instead.
 */
function useFocusAfterTyping(): RefObject<HTMLButtonElement | null> {
  const { input } = useSettings();
  const enter = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (input.endsWith('switch')) return;
    function onKey({ key, defaultPrevented: taken }: KeyboardEvent): void {
      if (taken && (DIGITS.includes(key) || key === 'Backspace')) enter.current?.focus();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [input]);
  return enter;
}

function Keypad(): ReactNode {
  const { t } = useWords();
  const enter = useFocusAfterTyping();
  return (
    <>
      {DIGITS.map((digit) => (
        <Choice key={digit} id={digit} look="button" className={styles.key} hotkey={digit} keypad>
          {digit}
        </Choice>
      ))}
      <Choice
        id={ERASE}
        look="button"
        className={classes(styles.key, styles.erase)}
        label={t('mentalMath.say.erase')}
        hotkey="Backspace"
        keypad
      >
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d="M8 5h14v14H8l-6-7zM12 9.5l5 5M17 9.5l-5 5" />
        </svg>
      </Choice>
      <Choice id={ENTER} ref={enter} look="accent" className={styles.key} label={t('mentalMath.say.enter')}>
        <Icon name="check" />
      </Choice>
    </>
  );
}

/** Each is a whole answer. While the tile has pips, so do the keys, for those who do not know numerals yet. */
function FewKeys({ state: { options, dials, typed } }: { state: MathState }): ReactNode {
  const pictured = !dials.numerals && options.every((option) => option < 10);
  return options.map((option) => (
    <Choice
      key={option}
      id={String(option)}
      look={typed === String(option) ? 'accent' : 'button'}
      className={classes(styles.key, typed === String(option) && styles.given)}
      hotkey={option < 10 ? String(option) : undefined}
    >
      {option}
      {pictured && <Half className={styles.pips} number={option} face="pips" colored={false} />}
    </Choice>
  ));
}

export function Keys({ state, pad }: { state: MathState; pad: Pad }): ReactNode {
  const { left, top, columns, gap, key } = pad;
  const few = state.dials.keys === 'three';
  const grid = `auto-flow ${key.height}px / repeat(${columns}, ${key.width}px)`;
  const fontSize = Math.min(key.height * 0.62, key.width * (few ? 0.42 : 0.62));
  return (
    <div className={styles.pad} style={{ left, top, gap, padding: gap, grid, fontSize }}>
      {few ? <FewKeys state={state} /> : <Keypad />}
    </div>
  );
}
