import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Icon } from '../../ui/art/Icon';
import { Form } from '../../ui/fields/Form';
import { Toggle } from '../../ui/fields/Options';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { nameAmong } from '../match/names';
import type { Rules } from '../rules/houseRules';
import { isYolked } from '../rules/score';
import { Avatar } from '../screens/Avatar';
import { hasYolk, mostTyped, scoreOf, tilesIn, typedIn, withTyped, withYolk, type Entry } from './entry';
import { isComplete } from './pad';
import styles from './ScorePad.module.css';
import { TilePicker } from './TilePicker';
import type { TotalProblem } from './typedTotal';

/** These are also what a good total looks like halfway through being typed. */
const STILL_TYPING: readonly TotalProblem[] = ['empty', 'unfinished'];

interface RoundFormProps {
  rules: Rules;
  names: readonly string[];
  entries: readonly Entry[];
  onChange(entries: readonly Entry[]): void;
  onSave(entries: readonly Entry[]): void;
  /** Places the form, and a button that calls `save`. */
  children(form: ReactNode, save: () => void): ReactNode;
}

export function RoundForm({ rules, names, entries, onChange, onSave, children }: RoundFormProps): ReactNode {
  const { t } = useWords();
  const form = useRef<HTMLFormElement>(null);
  const [refused, setRefused] = useState(false);
  const [picking, setPicking] = useState<number>();
  const enter = (seat: number, entry: Entry): void =>
    onChange(entries.map((other, at) => (at === seat ? entry : other)));

  function save(): void {
    if (isComplete(entries, rules)) return onSave(entries);
    flushSync(() => setRefused(true));
    form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  function hand(entry: Entry, seat: number): ReactNode {
    const name = names[seat] ?? '';
    const score = scoreOf(entry, rules);
    const problem =
      'problem' in score && (refused || !STILL_TYPING.includes(score.problem)) ? score.problem : undefined;
    return (
      <div key={seat} className={styles.hand} data-seat={seat}>
        <Avatar player={{ name }} seat={seat} className={styles.hen} />
        <TextField
          label={name}
          // The telephone pad is the one that has a plus.
          inputMode="tel"
          value={typedIn(entry, rules)}
          problem={problem && t(`scorePad.problem.${problem}`, { most: mostTyped(rules) })}
          onChange={(typed) => enter(seat, withTyped(entry, typed, rules))}
        />
        <output className={styles.points}>{'total' in score && `= ${score.total}`}</output>
        <div className={styles.ways} role="group" aria-label={name}>
          <Target onActivate={() => setPicking(seat)}>
            <Icon name="grid" />
            {t('scorePad.tiles')}
          </Target>
          {hasYolk(rules) && (
            <Toggle
              label={t('scorePad.yolked', { points: rules.blankPenalty })}
              on={isYolked(tilesIn(entry), rules)}
              onChange={(on) => onChange(withYolk(entries, on ? seat : undefined))}
            />
          )}
        </div>
      </div>
    );
  }

  return children(
    <Form ref={form} className={styles.form} onSend={save}>
      {entries.map(hand)}
      {/* Lets Enter save the round. */}
      <input type="submit" hidden />
      {picking !== undefined && (
        <TilePicker
          rules={rules}
          name={nameAmong(names, picking)}
          entry={entries[picking] as Entry}
          taken={entries.filter((_, at) => at !== picking).flatMap(tilesIn)}
          onChange={(entry) => enter(picking, entry)}
          onClose={() => setPicking(undefined)}
        />
      )}
    </Form>,
    save,
  );
}
