import { useMemo, useState, type ReactNode } from 'react';
import type { Strand } from '../../activities/ids';
import type { Milestone } from '../../path/milestones';
import { SettingsContext, useSettings } from '../../settings/context';
import type { Settings } from '../../settings/schema';
import type { Keepsakes } from '../../storage/records/keepsakes';
import { dayInWords, localTimestamp } from '../../storage/time';
import { classes } from '../../ui/classes';
import { useWords } from '../../words/useWords';
import type { PlayersPath } from '../usePath';
import { minutesByDay } from './minutes';
import { MinutesChart } from './MinutesChart';
import { MixUpList } from './MixUpList';
import { mixUpsOf } from './mixUps';
import { forTonight, learnedSteps, progressOf, type StrandProgress } from './progress';
import styles from './progress.module.css';
import { Stone } from './Stone';
import { StrandCard } from './StrandCard';
import { StrandDialog } from './StrandDialog';
import { dayName, nameWithin } from './wording';

const LEGEND = ['learned', 'promising', 'passed', 'working', 'ahead'] as const;

type Placed = Pick<Keepsakes, 'placed'>;

interface ProgressViewProps {
  path: PlayersPath;
  /** Their chicken, or their picture. */
  portrait?: ReactNode;
  /** The colors that their own settings give the numbers. */
  palette?: Settings['palette'];
  /** Saves a move along a strand in their record. */
  keep(change: (before: Placed) => Placed): void;
}

function Headline({ strands, fresh }: { strands: readonly StrandProgress[]; fresh: boolean }): ReactNode {
  const { t, language } = useWords();
  const learned = learnedSteps(strands);
  const newest = learned.at(-1);
  const stage = fresh ? 'fresh' : 'begun';
  return (
    <div>
      <h2>{newest ? t('grownUps.summary.learned', { count: learned.length }) : t(`grownUps.summary.${stage}`)}</h2>
      <p>
        {newest
          ? t('grownUps.summary.newest', {
              day: dayName(newest.learned.day, language),
              name: nameWithin(t, newest.milestone.id),
            })
          : t(`grownUps.summary.${stage}More`)}
      </p>
    </div>
  );
}

/** What a player or a client can do, with its evidence. */
export function ProgressView({
  path: { playtimes, tries, standing },
  portrait,
  palette,
  keep,
}: ProgressViewProps): ReactNode {
  const { t, language } = useWords();
  const settings = useSettings();
  const [opened, setOpened] = useState<Strand>();
  const strands = useMemo(() => progressOf(standing, tries), [standing, tries]);
  const mixUps = useMemo(() => mixUpsOf(playtimes.flatMap(({ items }) => items)), [playtimes]);
  const records = playtimes.map(({ record }) => record);
  const [tonight, fresh] = [forTonight(strands, tries), tries.length === 0];
  const now = localTimestamp();
  const open = strands.find(({ strand }) => strand === opened);

  function move({ id, strand }: Milestone): void {
    keep(({ placed }) => ({ placed: { ...placed, [strand]: { milestone: id, time: localTimestamp() } } }));
  }

  return (
    <div className={styles.view}>
      <div className={styles.pairOfCards}>
        <section className={classes(styles.card, styles.headline)}>
          {portrait && <span className={styles.portrait}>{portrait}</span>}
          <Headline strands={strands} fresh={fresh} />
        </section>
        <section className={classes(styles.card, styles.tonight)} aria-label={t('grownUps.tonight.title')}>
          <h2>{t('grownUps.tonight.title')}</h2>
          <p>{t(`grownUps.milestones.${tonight.id}.tonight`)}</p>
          <p className={styles.quiet}>{t('grownUps.tonight.for', { name: nameWithin(t, tonight.id) })}</p>
        </section>
      </div>
      <div className={styles.strands}>
        {strands.map((one) => (
          <StrandCard key={one.strand} progress={one} fresh={fresh} onOpen={() => setOpened(one.strand)} />
        ))}
        <ul className={styles.legend} aria-hidden>
          {LEGEND.map((status) => (
            <li key={status} className={styles.status}>
              <Stone status={status} />
              {t(status === 'learned' ? 'grownUps.status.isLearned' : `grownUps.status.${status}`)}
            </li>
          ))}
        </ul>
      </div>
      <div className={styles.pairOfCards}>
        <MinutesChart days={minutesByDay(records, now.slice(0, 10))} />
        {!fresh && (
          <SettingsContext value={{ ...settings, palette: palette ?? settings.palette }}>
            <MixUpList mixUps={mixUps} />
          </SettingsContext>
        )}
      </div>
      <section className={styles.about} aria-label={t('grownUps.about.title')}>
        <h2>{t('grownUps.about.title')}</h2>
        <p>{t('grownUps.about.learned')}</p>
        <p>{t('grownUps.about.counts')}</p>
        <p>{t('grownUps.about.source')}</p>
      </section>
      <p className={styles.dated}>{dayInWords(now, language)}</p>
      {open && <StrandDialog progress={open} onMove={move} onClose={() => setOpened(undefined)} />}
    </div>
  );
}
