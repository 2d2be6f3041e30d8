import { lazy, Suspense, useState, type ReactNode } from 'react';
import { hatchedHens } from '../../activities/flock';
import { FlockRow } from '../../activities/FlockRow';
import { ACTIVITY_IDS, COLOR_ONLY } from '../../activities/ids';
import { activityName } from '../../activities/naming';
import { useSettings } from '../../settings/context';
import { listLocal } from '../../storage/local';
import { useCurrentPlayer } from '../../storage/players';
import { goTo } from '../../ui/address';
import { Egg } from '../../ui/art/Egg';
import { Icon } from '../../ui/art/Icon';
import { classes } from '../../ui/classes';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { CardPicture } from './CardPicture';
import styles from './HomeScreen.module.css';
import { GAME_LINKS, Links } from './Links';
import { YardPicture } from './YardPicture';

const MoreDialog = lazy(() => import('./MoreDialog'));

function Game(): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.game}>
      <Target look="bare" className={classes(styles.card, styles.play)} onActivate={() => goTo('/play')}>
        <span className={styles.picture}>
          <YardPicture />
        </span>
        <span className={styles.label}>
          <span className={styles.go}>
            <Icon name="play" />
          </span>
          {t('app.play')}
        </span>
      </Target>
      <Target look="bare" className={classes(styles.card, styles.learn)} onActivate={() => goTo('/learn')}>
        <Icon name="book" />
        {t('app.learn')}
      </Target>
      <div className={classes(styles.gameLinks, styles.withRoom)}>
        <Links to={GAME_LINKS} />
      </div>
    </div>
  );
}

function Activities(): ReactNode {
  const { t } = useWords();
  const { brightPips } = useSettings();
  return (
    <div className={styles.activities}>
      {ACTIVITY_IDS.filter((id) => brightPips === 'off' || !COLOR_ONLY.includes(id)).map((id) => (
        <Target
          key={id}
          look="bare"
          className={styles.card}
          label={activityName(t, id)}
          onActivate={() => goTo(`/activity/${id}`)}
        >
          <span className={styles.picture}>
            <CardPicture id={id} />
          </span>
          <span className={styles.label}>{activityName(t, id)}</span>
        </Target>
      ))}
    </div>
  );
}

function Footer(): ReactNode {
  const { t } = useWords();
  const [showsMore, setShowsMore] = useState(false);
  const hasPractice = listLocal('practice/plan/').length > 0;
  return (
    <nav className={styles.footer} aria-label={t('app.more')}>
      <Links to={['/practice']} look={hasPractice ? 'accent' : 'quiet'} />
      <Links to={['/print']} className={styles.withRoom} />
      <Target look="quiet" className={styles.more} aria-haspopup="dialog" onActivate={() => setShowsMore(true)}>
        <Icon name="grid" />
        {t('app.more')}
      </Target>
      <Suspense>{showsMore && <MoreDialog onClose={() => setShowsMore(false)} />}</Suspense>
    </nav>
  );
}

function GrownUpDoors(): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.doors}>
      <Target
        look="quiet"
        className={styles.therapists}
        grownUp
        label={t('app.therapists')}
        onActivate={() => goTo('/therapist')}
      >
        <Icon name="door" />
        <span className={styles.withRoom}>{t('app.therapists')}</span>
      </Target>
      <Target look="round" grownUp label={t('app.settings')} onActivate={() => goTo('/settings')}>
        <Icon name="gear" />
      </Target>
    </div>
  );
}

/** Tab and a scan follow the page's order: the game, the activities, and last what is for grown-ups. */
export default function HomeScreen(): ReactNode {
  const { t } = useWords();
  const playful = useSettings().look === 'playful';
  const player = useCurrentPlayer();
  return (
    <main className={styles.home}>
      <header className={styles.header}>
        <h1 className={styles.name}>
          {playful && <Egg className={styles.egg} />}
          {t('app.name')}
        </h1>
        {playful && <FlockRow className={styles.flock} hatched={hatchedHens(player).length} />}
      </header>
      <Game />
      <Activities />
      <Footer />
      <GrownUpDoors />
    </main>
  );
}
