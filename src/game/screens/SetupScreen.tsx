import { useState, type ReactNode } from 'react';
import { freshSeed } from '../../storage/id';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { useHub } from '../../ui/hubInfo';
import { Target } from '../../ui/input/Target';
import { Card, Page, Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import type { BotName } from '../bots/bot';
import { startMatch, type Match } from '../match/match';
import { namesOf } from '../match/names';
import { isRemote, matchFrom, needsHub, setupProblem, withoutHub, type Setup } from '../match/setup';
import { isTogether } from '../match/sides';
import { isFinished, scoreRows, type Game } from '../rules/game';
import { totalScores } from '../rules/score';
import { beginGame, reopenGame, useKeptGames, useOpenedGame, type FamilyGame } from './familyGame';
import { OpenGame } from './review/GameFile';
import { holdSetupToHost, loadSetup, saveSetup } from './savedSetup';
import { HouseRulesForm } from './setup/HouseRulesForm';
import { KeptList, type Kept } from './setup/KeptList';
import { Presets } from './setup/Presets';
import { SeatList } from './setup/SeatList';
import styles from './setup/Setup.module.css';
import { StillRemote } from './setup/StillRemote';
import { WithoutHubDialog } from './setup/WithoutHubDialog';

/** The game takes this screen's place in the history, so that Back from the game does not land on Play. */
const goToGame = (): void => goTo('/play', { replace: true });

function begin(match: Match): void {
  beginGame(match);
  goToGame();
}

function host(setup: Setup): void {
  holdSetupToHost(setup);
  goTo('/host', { replace: true });
}

function keptOf(kept: FamilyGame): Kept {
  const { game } = kept.match;
  const rows = scoreRows(game);
  return {
    names: namesOf(game),
    totals: rows.length > 0 && !isTogether(game) ? totalScores(rows, game.players.length) : undefined,
    round: isFinished(game) ? undefined : game.rounds.length,
    rounds: game.rules.rounds,
    playedAt: kept.playedAt,
    open() {
      reopenGame(kept);
      goToGame();
    },
  };
}

export default function SetupScreen(): ReactNode {
  const { t, text } = useWords();
  const [setup, setSetup] = useState(loadSetup);
  const saved = useOpenedGame();
  const games = useKeptGames();
  const hub = useHub();
  const [asking, setAsking] = useState(false);
  // Someone who has only just added another device needs no telling.
  const [wasRemote] = useState(needsHub(setup));
  const problem = setupProblem(setup);
  // The page waits for the saved games, so that their buttons do not push the others aside as they appear.
  if (!saved || !games) return null;
  const underWay = saved.status === 'found' && !isFinished(saved.game.match.game) ? saved.game : undefined;
  const earlier = games.filter(({ id }) => id !== underWay?.id);

  function change(next: Setup): void {
    saveSetup(next);
    setSetup(next);
  }

  const withNames = (game: Game): Game => ({
    ...game,
    players: game.players.map((player, seat) => ({
      ...player,
      name: player.name.trim() || t('game.player', { number: seat + 1 }),
    })),
  });

  const playHere = (standIn?: BotName): void => begin(matchFrom(withoutHub(setup, standIn), freshSeed(), text));

  function start(): void {
    if (needsHub(setup) && typeof hub !== 'string') host(setup);
    else if (setup.seats.some(isRemote)) setAsking(true);
    else playHere();
  }

  const play = (
    <Target look="accent" className={styles.play} disabled={Boolean(problem)} onActivate={start}>
      <Icon name="play" />
      {t('game.setup.play')}
    </Target>
  );
  return (
    <Page title={t('game.newGame')} actions={play}>
      {problem && (
        <p className={styles.problem} role="alert">
          {text(problem)}
        </p>
      )}
      {wasRemote && needsHub(setup) && typeof hub !== 'string' && <StillRemote setup={setup} onChange={change} />}
      {(underWay || earlier.length > 0) && (
        <Row>
          {underWay && <Target onActivate={goToGame}>{t('game.setup.resume')}</Target>}
          {underWay && <p className={styles.aside}>{t('game.setup.kept')}</p>}
          <KeptList title={t('game.kept.games')} kept={earlier.map(keptOf)} />
        </Row>
      )}
      <div className={styles.columns} data-grown-ups="">
        <div className={styles.column}>
          <Card title={t('game.setup.who')}>
            <SeatList setup={setup} hub={hub} onChange={change} />
          </Card>
          <Row>
            <Target data-anyone="" onActivate={() => goTo('/learn')}>
              <Icon name="hint" />
              {t('game.lesson.start')}
            </Target>
            <OpenGame onOpen={({ game, supports }) => begin(startMatch(withNames(game), supports, freshSeed()))} />
          </Row>
        </div>
        <Card title={t('game.setup.which')}>
          <Presets setup={setup} onChange={change} />
          <HouseRulesForm setup={setup} onChange={change} />
        </Card>
      </div>
      {asking && <WithoutHubDialog setup={setup} onPlay={playHere} onClose={() => setAsking(false)} />}
    </Page>
  );
}
