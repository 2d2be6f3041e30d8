import { lazy, Suspense, useState, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { ACTIVITY_IDS, COLOR_ONLY } from '../../activities/ids';
import { activityName } from '../../activities/naming';
import { PLAYERS_ADDRESS } from '../../children/players/addresses';
import { KEPT_TABLES } from '../../remote/addresses';
import { useSettings } from '../../settings/context';
import { listLocal } from '../../storage/local';
import { allPlayers, currentPlayer, usePlayers } from '../../storage/players';
import { goTo } from '../../ui/address';
import { Egg } from '../../ui/art/Egg';
import { Icon } from '../../ui/art/Icon';
import { classes } from '../../ui/classes';
import { useHub } from '../../ui/hubInfo';
import { Target, type TargetProps } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { WithAllWords } from '../../words/WordsProvider';
import { CardPicture } from './CardPicture';
import styles from './HomeScreen.module.css';
import { GAME_LINKS, Links } from './Links';
import { GamePicture, PathPicture } from './tilePictures';
import { Turns } from './Turns';
import { YardCard } from './YardCard';

const MoreDialog = lazy(() => import('./MoreDialog'));
const HomeTables = lazy(() => import('../../remote/lobby/HomeTables'));

interface CardProps extends Pick<TargetProps, 'label' | 'className' | 'onActivate'> {
  picture: ReactNode;
  children: ReactNode;
}

function Card({ picture, children, className, ...target }: CardProps): ReactNode {
  return (
    <Target look="bare" className={classes(styles.card, className)} {...target}>
      <span className={styles.picture}>{picture}</span>
      <span className={styles.label}>{children}</span>
    </Target>
  );
}

/** Among several players, the game that opens is one in which this player has a seat. */
const goToGame = (): void => goTo(allPlayers().length > 1 ? `/play?for=${currentPlayer().id}` : '/play');

function GameCard({ className }: { className: string | undefined }): ReactNode {
  const { t } = useWords();
  return (
    <Card className={className} label={t('app.play')} picture={<GamePicture />} onActivate={goToGame}>
      <span className={styles.withRoom}>{t('app.play')}</span>
      <span className={styles.withoutRoom}>{t('app.game')}</span>
    </Card>
  );
}

function Cards(): ReactNode {
  const { t } = useWords();
  const { brightPips, look } = useSettings();
  const learn = (
    <Card className={styles.learn} picture={<Icon name="book" />} onActivate={() => goTo('/learn')}>
      {t('app.learn')}
    </Card>
  );
  return (
    <div className={styles.cards}>
      {look === 'playful' && <GameCard className={styles.wide} />}
      {learn}
      {look === 'plain' && (
        <Card className={styles.wide} picture={<PathPicture />} onActivate={() => goTo('/path')}>
          {t('app.path')}
        </Card>
      )}
      {ACTIVITY_IDS.filter((id) => brightPips === 'off' || !COLOR_ONLY.includes(id)).map((id) => (
        <Card
          key={id}
          label={activityName(t, id)}
          picture={<CardPicture id={id} />}
          onActivate={() => goTo(`/activity/${id}`)}
        >
          {activityName(t, id)}
        </Card>
      ))}
    </div>
  );
}

function Footer({ hasPractice }: { hasPractice: boolean }): ReactNode {
  const { t } = useWords();
  const [showsMore, setShowsMore] = useState(false);
  const hub = useHub();
  const hasHub = typeof hub === 'object';
  // A place that was held for Join stays held, so that the other links do not move when the host answers.
  const [holdsPlace] = useState(hub !== 'none');
  return (
    <nav className={styles.footer} aria-label={t('app.more')}>
      <Links to={GAME_LINKS} className={styles.withRoom} />
      <Links
        to={['/practice']}
        look={hasPractice ? 'accent' : 'quiet'}
        className={hasPractice ? styles.practice : styles.withRoom}
      />
      <Links to={['/print']} className={styles.withRoom} />
      {(hasHub || holdsPlace) && <Links to={['/join']} className={classes(styles.withRoom, !hasHub && styles.held)} />}
      <Target
        look="quiet"
        className={classes(styles.more, styles.withoutRoom)}
        aria-haspopup="dialog"
        onActivate={() => setShowsMore(true)}
      >
        {t('app.more')}
      </Target>
      <Suspense>{showsMore && <MoreDialog hasHub={hasHub} onClose={() => setShowsMore(false)} />}</Suspense>
    </nav>
  );
}

/** Its place is there from the first frame, so that no card moves when the tables arrive. */
function Tables(): ReactNode {
  return (
    <div className={styles.tables}>
      <ErrorBoundary fallback={null}>
        <Suspense>
          <WithAllWords fallback={null}>
            <HomeTables />
          </WithAllWords>
        </Suspense>
      </ErrorBoundary>
    </div>
  );
}

const DOORS = [
  { address: PLAYERS_ADDRESS, icon: 'people', key: 'app.players' },
  { address: '/therapist', icon: 'door', key: 'app.therapists' },
] as const;

function GrownUpDoors(): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.doors}>
      {DOORS.map(({ address, icon, key }) => (
        <Target key={key} look="quiet" className={styles.door} grownUp label={t(key)} onActivate={() => goTo(address)}>
          <Icon name={icon} />
          <span className={styles.withRoom}>{t(key)}</span>
        </Target>
      ))}
      <Target look="round" grownUp label={t('app.settings')} onActivate={() => goTo('/settings')}>
        <Icon name="gear" />
      </Target>
    </div>
  );
}

/** Tab and a scan follow the page's order: any tables, the big card, the players, the other cards, and last the doors. */
export default function HomeScreen(): ReactNode {
  const { t } = useWords();
  const playful = useSettings().look === 'playful';
  const hasPractice = listLocal('practice/plan/').length > 0;
  const [hasTables] = useState(() => listLocal(KEPT_TABLES).length > 0);
  const hasTurns = usePlayers().length > 1;
  return (
    <main
      className={classes(
        styles.home,
        hasPractice && styles.hasPractice,
        hasTurns && styles.hasTurns,
        hasTables && styles.hasTables,
      )}
    >
      <h1 className={styles.name}>
        {playful && <Egg className={styles.egg} />}
        {t('app.name')}
      </h1>
      <div className={styles.first}>
        {hasTables && <Tables />}
        {playful ? <YardCard /> : <GameCard className={styles.big} />}
        <Turns />
      </div>
      <Cards />
      <Footer hasPractice={hasPractice} />
      <GrownUpDoors />
    </main>
  );
}
