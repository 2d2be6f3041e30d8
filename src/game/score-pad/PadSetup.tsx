import { useState, type ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { useBack } from '../../ui/back';
import { DiscardQuestion } from '../../ui/Dialog';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { KeepTyped } from '../../ui/KeepTyped';
import { Card, Page } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { LONGEST_NAME } from '../match/names';
import type { Setup } from '../match/setup';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../rules/houseRules';
import { Avatar } from '../screens/Avatar';
import { HouseRulesForm } from '../screens/setup/HouseRulesForm';
import { Presets } from '../screens/setup/Presets';
import { hasScores, padProblem, same, setupOf, type Pad } from './pad';
import styles from './ScorePad.module.css';

interface PadSetupProps {
  pad: Pad;
  /** The pad as it stands, when a game under way is being changed. */
  before?: Pad;
  notice?: string | undefined;
  onChange(pad: Pad): void;
  onDone(pad: Pad): void;
  onCancel?(): void;
  children?: ReactNode;
}

/** Back returns to the scores. It comes after `KeepTyped`, which would leave the score pad altogether. */
function BackToScores({ unsaved, onBack }: { unsaved: boolean; onBack(): void }): ReactNode {
  const [asking, setAsking] = useState(false);
  useBack(() => (unsaved ? setAsking(true) : onBack()));
  return asking && <DiscardQuestion onKeep={() => setAsking(false)} onDiscard={onBack} />;
}

export function PadSetup({ pad, before, notice, onChange, onDone, onCancel, children }: PadSetupProps): ReactNode {
  const { t, text } = useWords();
  const { names } = pad;
  const problem = padProblem(pad, before);
  const message = problem ? text(problem) : notice;
  const seatsAreFixed = hasScores(pad);
  const unsaved = before !== undefined && !same([names, setupOf(pad)], [before.names, setupOf(before)]);
  const rename = (next: readonly string[]): void => onChange({ ...pad, names: next });
  const rulesForm = {
    setup: setupOf(pad),
    onChange: ({ preset, changes }: Setup) => onChange({ ...pad, preset, changes }),
  };

  const actions = (
    <>
      {onCancel && <Target onActivate={onCancel}>{t('common.cancel')}</Target>}
      <Target look="accent" disabled={Boolean(problem)} onActivate={() => onDone(pad)}>
        <Icon name={before ? 'check' : 'pencil'} />
        {t(before ? 'common.save' : 'scorePad.start')}
      </Target>
    </>
  );
  return (
    <Page title={t('app.scorePad')} actions={actions}>
      {message && (
        <p className={styles.problem} role="alert">
          {message}
        </p>
      )}
      {children}
      <div className={styles.columns}>
        <Card title={t('game.setup.who')}>
          {names.map((name, seat) => {
            const usual = t('game.player', { number: seat + 1 });
            return (
              <div key={seat} className={styles.player}>
                <Avatar player={{ name: name.trim() || usual }} seat={seat} className={styles.hen} />
                <TextField
                  label={usual}
                  placeholder={t('game.setup.name')}
                  maxLength={LONGEST_NAME}
                  value={name}
                  onChange={(typed) => rename(names.map((other, at) => (at === seat ? typed : other)))}
                />
                {!seatsAreFixed && names.length > FEWEST_PLAYERS && (
                  <Target
                    label={t('scorePad.removePlayer', { name: name || usual })}
                    onActivate={() => rename(names.filter((_, at) => at !== seat))}
                  >
                    <Icon name="close" />
                  </Target>
                )}
              </div>
            );
          })}
          {!seatsAreFixed && names.length < MOST_PLAYERS && (
            <Target onActivate={() => rename([...names, ''])}>
              <Icon name="plus" />
              {t('scorePad.addPlayer')}
            </Target>
          )}
        </Card>
        <Card title={t('game.setup.which')}>
          <Presets {...rulesForm} />
          <HouseRulesForm {...rulesForm} />
        </Card>
      </div>
      {onCancel && (
        <>
          <KeepTyped when={unsaved} />
          <BackToScores unsaved={unsaved} onBack={onCancel} />
        </>
      )}
    </Page>
  );
}
