import type { ReactNode } from 'react';
import { activityName } from '../../../activities/naming';
import type { TileRun } from '../../../activities/run/run';
import { Icon } from '../../../ui/art/Icon';
import { Felt } from '../../../ui/Felt';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { lowFirst } from '../../../activities/boards/facing';
import { TileGrid } from './TileGrid';
import styles from './tiles.module.css';

const WHOLE_SET = 55;

/** What to take out of the box, and how to lay it out. */
export function SetUpCard({ run: { plan, kit, trial }, onReady }: { run: TileRun; onReady(): void }): ReactNode {
  const { t, text } = useWords();
  const tiles = kit?.tiles
    .slice()
    .sort((a, b) => a.low - b.low || a.high - b.high)
    .map(lowFirst);
  const count = tiles?.length ?? trial?.tiles ?? 0;
  const take = !kit ? 'takeAny' : count === WHOLE_SET ? 'takeAll' : 'take';
  return (
    <main className={styles.screen} data-set-up="" data-unscanned="" data-size="standard">
      <h1 className={styles.title}>{t('session.tiles.setUp', { name: activityName(t, plan.activity) })}</h1>
      <ol className={styles.directions}>
        <li>{t(`session.tiles.${take}`, { count })}</li>
        {(kit ?? trial)?.setUp.map((line) => (
          <li key={line.key}>{text(line)}</li>
        ))}
      </ol>
      <Felt className={styles.felt}>
        <TileGrid tiles={tiles ?? Array.from({ length: count }, () => [0, 0] as const)} faceDown={!kit} />
      </Felt>
      {kit && <p className={styles.aside}>{t('session.tiles.colors')}</p>}
      <div className={styles.scores}>
        <Target look="accent" onActivate={onReady}>
          <Icon name="play" />
          {t('session.tiles.ready')}
        </Target>
      </div>
    </main>
  );
}
