import type { ReactNode } from 'react';
import { activityName } from '../../../activities/naming';
import type { Trial } from '../../../activities/realTiles';
import type { TileRun } from '../../../activities/run/run';
import { Icon } from '../../../ui/art/Icon';
import { Felt } from '../../../ui/Felt';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { lowFirst } from '../../../activities/boards/facing';
import { TileGrid } from './TileGrid';
import styles from './tiles.module.css';

const WHOLE_SET = 55;

/** How many clients one boxed set has tiles for at once. A tower's base can take one more tile. */
export const servedByOneSet = ({ tiles, counts }: Trial): number =>
  Math.max(1, Math.floor(WHOLE_SET / (tiles + Number(counts === 'stacked'))));

/** What to take out of the box, and how to lay it out. */
export function SetUpCard({ run: { plan, kit, trial }, onReady }: { run: TileRun; onReady(): void }): ReactNode {
  const { t, text } = useWords();
  const tiles = kit?.tiles
    .slice()
    .sort((a, b) => a.low - b.low || a.high - b.high)
    .map(lowFirst);
  const count = tiles?.length ?? trial?.tiles ?? 0;
  const take = !kit ? 'takeAny' : count === WHOLE_SET ? 'takeAll' : 'take';
  function sharing(clients: number): string {
    if (!trial) return t('tally.shareKit');
    const served = servedByOneSet(trial);
    return served >= clients ? t('tally.eachTheirOwn') : t('tally.shareSet', { count: served });
  }
  return (
    <main className={styles.screen} data-set-up="" data-unscanned="" data-size="standard">
      <h1 className={styles.title}>{t('session.tiles.setUp', { name: activityName(t, plan.activity) })}</h1>
      <ol className={styles.directions}>
        <li>{t(`session.tiles.${take}`, { count })}</li>
        {(kit ?? trial)?.setUp.map((line) => (
          <li key={line.key}>{text(line)}</li>
        ))}
        {plan.seats && <li>{sharing(plan.seats.length)}</li>}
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
