import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Dialog } from '../../ui/Dialog';
import { Form } from '../../ui/fields/Form';
import { TextField } from '../../ui/fields/TextField';
import { isKeyboardInUse } from '../../ui/input/layer';
import { Target } from '../../ui/input/Target';
import { Card } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { tableAddress } from '../addresses';
import { CODE_DIGITS, type Refusal } from '../protocol';
import { readCode, spaced } from './code';
import { Comfort } from './Comfort';
import styles from './Lobby.module.css';
import { NeedsHub } from './NeedsHub';
import { Room } from './Room';
import { LineNote, MustUpdate, refusalKey } from './Trouble';
import { useConnection } from './useConnection';

const goToTable = (id: string): void => goTo(tableAddress(id), { replace: true });

/** Words beside the field would move the keys under a finger, and off a small screen. */
function Problem({ words, onClose }: { words: string; onClose(): void }): ReactNode {
  const { t } = useWords();
  const close = (
    <Target look="accent" onActivate={onClose}>
      {t('common.close')}
    </Target>
  );
  return <Dialog title={words} actions={close} onClose={onClose} />;
}

function CodeForm(): ReactNode {
  const { t } = useWords();
  const { size } = useSettings();
  const { line, ask } = useConnection();
  const [typed, setTyped] = useState('');
  const [state, setState] = useState<'looking' | 'unreadable' | Refusal>();
  const [isTold, setTold] = useState(false);
  const sought = useRef<string>(undefined);
  const field = useRef<HTMLDivElement>(null);
  const go = useRef<HTMLButtonElement>(null);

  async function look(text: string): Promise<void> {
    const read = readCode(text);
    setTold(false);
    if (!read) return setState('unreadable');
    if ('table' in read) return goToTable(read.table);
    if (sought.current === read.code) return;
    sought.current = read.code;
    setState('looking');
    const answer = await ask({ kind: 'find', code: read.code });
    if (!answer || sought.current !== read.code) return;
    sought.current = undefined;
    if (answer.ok) goToTable(answer.table);
    else setState(answer.refusal);
  }

  function change(text: string): void {
    sought.current = undefined;
    setState(undefined);
    setTyped(text);
  }

  const digits = typed.replace(/\D/g, '');
  function add(digit: string): void {
    // After a wrong code the next digit starts again, which saves a switch six erasings.
    if (state === 'noTable') change(digit);
    else if (digits.length < CODE_DIGITS) change(spaced(digits + digit));
  }
  const key = (digit: string): ReactNode => (
    <Target key={digit} keypad hotkey={digit} onActivate={() => add(digit)}>
      {digit}
    </Target>
  );
  const problem = state === 'unreadable' ? 'lobby.code.unreadable' : state && state !== 'looking' && refusalKey(state);
  const isWhole = !state && digits.length === CODE_DIGITS;

  // Enter presses whatever has the focus, so a keyboard or a television's remote is taken to Go.
  useEffect(() => {
    if (isWhole && isKeyboardInUse() && !field.current?.contains(document.activeElement)) go.current?.focus();
  }, [isWhole]);

  if (line === 'update') return <MustUpdate />;
  return (
    // In huge print a phone has no room for both a title and the field's label above the keypad.
    <Room title={t(size === 'huge' ? 'lobby.code.label' : 'app.join')}>
      <LineNote line={line} />
      <div className={styles.columns}>
        <Card>
          <Form className={styles.codeForm} onSend={() => void look(typed)}>
            <div ref={field} className={styles.codeField}>
              <TextField label={t('lobby.code.label')} inputMode="numeric" verbatim value={typed} onChange={change} />
            </div>
            <div className={styles.keypad}>
              {[...'123456789'].map(key)}
              <Target
                keypad
                hotkey="Backspace"
                label={t('lobby.code.erase')}
                onActivate={() => change(spaced(digits.slice(0, -1)))}
              >
                <Icon name="back" />
              </Target>
              {key('0')}
              <Target ref={go} look="accent" submits className={styles.next} onActivate={() => void look(typed)}>
                {t('lobby.code.next')}
              </Target>
            </div>
            <p role="status">{t(`lobby.code.${state === 'looking' ? state : isWhole ? 'whole' : 'about'}`)}</p>
          </Form>
        </Card>
        {/* A small child can get here from Home, but not to a table's door. */}
        <div data-grown-ups="">
          <Comfort />
        </div>
      </div>
      {problem && !isTold && <Problem words={t(problem)} onClose={() => setTold(true)} />}
    </Room>
  );
}

export default function JoinScreen(): ReactNode {
  return (
    <NeedsHub>
      <CodeForm />
    </NeedsHub>
  );
}
