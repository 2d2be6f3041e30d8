import { useEffect, useState, type ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { Dialog } from '../../ui/Dialog';
import { announce } from '../../ui/input/announce';
import { Target } from '../../ui/input/Target';
import { Card, Page, Row } from '../../ui/Page';
import { PhraseText } from '../../ui/PhraseText';
import { phrase } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import { knownOpening } from '../rules/round';
import type { Entry } from './entry';
import { closeRound, emptyRound, fixRound, hasScores, isOver, padRules, withEdit, type Pad } from './pad';
import { PadSetup } from './PadSetup';
import { RoundForm } from './RoundForm';
import { loadPad, savePad } from './saved';
import styles from './ScorePad.module.css';
import { Result, RoundList, Totals } from './Scores';

/** The pad is saved at every change, and follows another tab's. */
function useSavedPad(): [ReturnType<typeof loadPad>, (pad: Pad) => void] {
  const [saved, setSaved] = useState(loadPad);
  useEffect(() => {
    const reload = (): void => setSaved(loadPad());
    window.addEventListener('storage', reload);
    return () => window.removeEventListener('storage', reload);
  }, []);
  function change(edited: Pad): void {
    // A tab that was asleep has missed the other's saves.
    const pad = withEdit(loadPad().pad, saved.pad, edited);
    savePad(pad);
    setSaved({ pad, damaged: false });
  }
  return [saved, change];
}

export default function ScorePadScreen(): ReactNode {
  const { t } = useWords();
  const [{ pad, damaged }, change] = useSavedPad();
  const [changing, setChanging] = useState<Pad>();
  const [fixing, setFixing] = useState<{ round: number; entries: readonly Entry[] }>();
  const [clearing, setClearing] = useState(false);

  function begin(next: Pad): void {
    change({ ...next, open: hasScores(next) ? next.open : emptyRound(next) });
    setChanging(undefined);
  }

  if (!pad.open)
    return <PadSetup pad={pad} notice={damaged ? t('scorePad.damaged') : undefined} onChange={change} onDone={begin} />;
  if (changing) {
    // Another tab may have scored rounds for more or fewer players meanwhile.
    const fits = !hasScores(pad) || changing.names.length === pad.names.length;
    const draft = { ...changing, names: fits ? changing.names : pad.names, rounds: pad.rounds, open: pad.open };
    return (
      <PadSetup
        pad={draft}
        before={pad}
        onChange={setChanging}
        onDone={begin}
        onCancel={() => setChanging(undefined)}
      />
    );
  }

  const rules = padRules(pad);
  const round = pad.rounds.length + 1;
  const opening = knownOpening(rules, pad.rounds.length);
  const names = pad.names.map((name, seat) => name.trim() || t('game.player', { number: seat + 1 }));
  const [stopFixing, keep] = [(): void => setFixing(undefined), (): void => setClearing(false)];

  function clear(): void {
    change({ ...pad, rounds: [], open: undefined });
    setClearing(false);
  }

  function saveRound(entries: readonly Entry[]): void {
    change(fixing ? fixRound(pad, fixing.round, entries) : closeRound(pad, entries));
    announce(t('scorePad.saved', { round: fixing ? fixing.round + 1 : round }));
    stopFixing();
  }

  return (
    <Page title={t('app.scorePad')}>
      <div className={styles.columns}>
        {isOver(pad) ? (
          <Result pad={pad} names={names} />
        ) : (
          <Card title={t('game.roundOf', { round, rounds: rules.rounds })}>
            {opening && (
              <p>
                <PhraseText phrase={phrase('scorePad.opensWith', { tile: { tile: opening } })} />
              </p>
            )}
            <RoundForm
              key={round}
              rules={rules}
              names={names}
              entries={pad.open}
              onChange={(open) => change({ ...pad, open })}
              onSave={saveRound}
            />
          </Card>
        )}
        <div className={styles.stack}>
          <Totals pad={pad} names={names} />
          <RoundList pad={pad} names={names} onFix={(at, entries) => setFixing({ round: at, entries })} />
        </div>
      </div>
      <Row>
        <Target onActivate={() => setChanging(pad)}>
          <Icon name="people" />
          {t('scorePad.change')}
        </Target>
        <Target
          look={isOver(pad) ? 'accent' : 'button'}
          onActivate={() => (hasScores(pad) ? setClearing(true) : clear())}
        >
          <Icon name="again" />
          {t('game.newGame')}
        </Target>
      </Row>
      {fixing && (
        <Dialog title={t('scorePad.fix', { round: fixing.round + 1 })} onClose={stopFixing}>
          <RoundForm
            rules={rules}
            names={names}
            entries={fixing.entries}
            onChange={(entries) => setFixing({ ...fixing, entries })}
            onSave={saveRound}
            onCancel={stopFixing}
          />
        </Dialog>
      )}
      {clearing && (
        <Dialog
          title={t('scorePad.clearTitle')}
          onClose={keep}
          actions={
            <>
              <Target onActivate={keep}>{t('common.cancel')}</Target>
              <Target look="accent" onActivate={clear}>
                {t('scorePad.clear')}
              </Target>
            </>
          }
        />
      )}
    </Page>
  );
}
