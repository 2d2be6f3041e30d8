import { useState, type ReactNode } from 'react';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Dialog } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { Card, Page, Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { startMatch, type Match } from '../match/match';
import { matchFrom, setupProblem, type Setup } from '../match/setup';
import type { Supports } from '../match/supports';
import { isFinished, type Game } from '../rules/game';
import { beginGame, freshSeed, useOpenedGame } from './familyGame';
import { OpenGame } from './review/GameFile';
import { loadSetup, saveSetup } from './savedSetup';
import { HouseRulesForm } from './setup/HouseRulesForm';
import { Presets } from './setup/Presets';
import { SeatList } from './setup/SeatList';
import styles from './setup/Setup.module.css';

/** A record knows nothing of supports, so hands are open only where the rules look like a family game's. */
function matchOfRecord(game: Game): Match {
  const hand = game.rules.foot === 'friendly' && game.rules.scoring === 'tiles' ? 'open' : 'secret';
  const supports = game.players.map((): Supports => ({ hand }));
  return startMatch(game, supports, freshSeed());
}

export default function SetupScreen(): ReactNode {
  const { t, text } = useWords();
  const [setup, setSetup] = useState(loadSetup);
  const saved = useOpenedGame();
  const [waiting, setWaiting] = useState<Match>();
  const problem = setupProblem(setup);
  // The page waits for the saved game, so that Resume does not push the buttons aside as it appears.
  if (!saved) return null;
  const underWay = saved.status === 'found' && !isFinished(saved.game.match.game);

  function change(next: Setup): void {
    saveSetup(next);
    setSetup(next);
  }

  function begin(match: Match): void {
    beginGame(match);
    goTo('/play');
  }

  const withNames = (game: Game): Game => ({
    ...game,
    players: game.players.map((player, seat) => ({
      ...player,
      name: player.name.trim() || t('game.player', { number: seat + 1 }),
    })),
  });

  const play = (
    <Target
      look="accent"
      className={styles.play}
      disabled={Boolean(problem)}
      onActivate={() => begin(matchFrom(setup, freshSeed(), text))}
    >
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
      {underWay && (
        <Row>
          <Target onActivate={() => goTo('/play')}>{t('game.setup.resume')}</Target>
          <p className={styles.aside}>{t('game.setup.replaces')}</p>
        </Row>
      )}
      <div className={styles.columns}>
        <div className={styles.column}>
          <Card title={t('game.setup.who')}>
            <SeatList setup={setup} onChange={change} />
          </Card>
          <Row>
            <Target onActivate={() => goTo('/learn')}>
              <Icon name="hint" />
              {t('game.lesson.start')}
            </Target>
            <OpenGame onOpen={(game) => (underWay ? setWaiting : begin)(matchOfRecord(withNames(game)))} />
          </Row>
        </div>
        <Card title={t('game.setup.which')}>
          <Presets setup={setup} onChange={change} />
          <HouseRulesForm setup={setup} onChange={change} />
        </Card>
      </div>
      {waiting && (
        <Dialog
          title={t('game.setup.replaceTitle')}
          onClose={() => setWaiting(undefined)}
          actions={
            <>
              <Target onActivate={() => setWaiting(undefined)}>{t('common.cancel')}</Target>
              <Target look="accent" onActivate={() => begin(waiting)}>
                {t('game.setup.replace')}
              </Target>
            </>
          }
        />
      )}
    </Page>
  );
}
