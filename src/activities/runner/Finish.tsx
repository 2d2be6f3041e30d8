import { useEffect, useRef, type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { isRightAtFirstTry, isScored } from '../../storage/item';
import { Icon } from '../../ui/art/Icon';
import { Felt } from '../../ui/Felt';
import { announce } from '../../ui/input/announce';
import { Target } from '../../ui/input/Target';
import { PhraseText } from '../../ui/PhraseText';
import { playEffect } from '../../ui/sound/effects';
import { say } from '../../ui/sound/speech';
import { phrase } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import { earnsCare, hatchedHens } from '../flock';
import { FlockRow } from '../FlockRow';
import { endedItems } from '../run/log';
import { levelFound } from '../run/progress';
import { turnOf, type Run } from '../run/run';
import { CareScene } from './CareScene';
import { useKeeper } from './keeper';
import styles from './Finish.module.css';
import { useCare } from './useCare';

interface FinishProps {
  run: Run;
  /** The run was a stretch of the path. */
  playtime?: boolean;
  /** Makes the flock the way to its yard. */
  onYard?(): void;
  /** The buttons that lead on. */
  children: ReactNode;
}

/** The end of a run. */
export function Finish({ run, playtime, onYard, children }: FinishProps): ReactNode {
  const { t, text } = useWords();
  const { look, celebrate } = useSettings();
  const { keepsakes } = useKeeper();
  const earned = look === 'playful' && earnsCare([...(run.plan.earlier ?? []), ...run.items]);
  const cared = useCare(earned ? (playtime ? 'playtime' : 'run') : undefined, run.plan.seed);
  const care = celebrate === 'on' ? cared : undefined;
  const turn = turnOf(run);
  const headline = turn.kind === 'done' && turn.endsRun ? turn.prompt : phrase('runner.say.finished');
  const judged = endedItems(run).filter(isScored);
  const found = levelFound(run);
  const news = care && t(`runner.say.${care.kind}`);
  const flock = <FlockRow className={styles.flock} hatched={hatchedHens(keepsakes).length} />;

  const told = useRef(false);
  useEffect(() => {
    if (told.current) return;
    told.current = true;
    announce([text(headline), news].join(' '));
    void say(text(headline));
    if (!news) return;
    playEffect('finish');
    void say(news, { queue: true });
  });

  return (
    <main className={styles.finish} data-finished="">
      <h1 className={styles.headline} data-prompt="">
        <PhraseText phrase={headline} />
      </h1>
      <Felt className={styles.felt}>
        {care ? (
          <>
            <CareScene care={care} className={styles.scene} />
            <p className={styles.news}>{news}</p>
            {onYard ? (
              <Target className={styles.toYard} label={t('runner.yard')} data-scan-last="" onActivate={onYard}>
                {flock}
                <Icon name="next" />
              </Target>
            ) : (
              flock
            )}
          </>
        ) : (
          <>
            <Icon name="check" className={styles.check} />
            {judged.length > 0 && run.seats.length === 0 && (
              <p className={styles.news}>
                {t('runner.tally', { right: judged.filter(isRightAtFirstTry).length, total: judged.length })}
              </p>
            )}
          </>
        )}
        {found && <p className={styles.news}>{t('runner.found', { level: found })}</p>}
      </Felt>
      <div className={styles.actions}>{children}</div>
    </main>
  );
}
