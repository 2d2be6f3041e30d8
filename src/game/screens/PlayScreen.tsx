import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { goTo, useQuery } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Notice } from '../../ui/Notice';
import type { Phrase } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import { startMatch, type Match } from '../match/match';
import { matchFrom, readLink } from '../match/setup';
import { GameView } from './GameView';
import { PauseMenu } from './play/PauseMenu';
import { SaveGame } from './review/GameFile';
import { freshSeed, loadMatch, saveMatch, setAsideMatch, type Loaded } from './saved';

const LINK_KEYS = ['rules', 'players', 'seed'];

function NewGameButton(): ReactNode {
  const { t } = useWords();
  return (
    <Target onActivate={() => goTo('/new-game')}>
      <Icon name="plus" />
      {t('game.newGame')}
    </Target>
  );
}

function HomeButton(): ReactNode {
  const { t } = useWords();
  return (
    <Target onActivate={() => goTo('/')}>
      <Icon name="home" />
      {t('common.home')}
    </Target>
  );
}

function SavedGame(): ReactNode {
  const { t } = useWords();
  const [loaded, setLoaded] = useState<Loaded>(loadMatch);
  const { status } = loaded;

  useEffect(() => {
    if (status === 'damaged') setAsideMatch();
    if (status === 'empty') goTo('/new-game', { replace: true });
  }, [status]);

  function change(match: Match): void {
    saveMatch(match);
    setLoaded({ status: 'found', match });
  }

  if (loaded.status !== 'found') return status === 'damaged' && <Trouble message={t('game.damaged')} />;
  const { match } = loaded;
  const again = (): void => change(startMatch({ ...match.game, rounds: [] }, match.supports, freshSeed()));
  const exits = (
    <>
      <SaveGame game={match.game} />
      <NewGameButton />
      <HomeButton />
    </>
  );
  return (
    <GameView
      match={match}
      onChange={change}
      menu={(controls) => <PauseMenu {...controls}>{exits}</PauseMenu>}
      onDone={again}
      doneLabel={t('game.playAgain')}
      exits={exits}
    />
  );
}

function Trouble({ message }: { message: string }): ReactNode {
  return (
    <Notice message={message}>
      <NewGameButton />
    </Notice>
  );
}

/** Deals the game that the address asks for, and then gives way to the saved game, which it now is. */
function LinkedGame({ query }: { query: URLSearchParams }): ReactNode {
  const { text } = useWords();
  const [problem, setProblem] = useState<Phrase>();
  const deal = useEffectEvent(() => {
    const link = readLink(query);
    if ('problem' in link) return setProblem(link.problem);
    saveMatch(matchFrom(link.setup, link.seed ?? freshSeed(), text));
    goTo('/play', { replace: true });
  });
  useEffect(() => deal(), [query]);
  return problem && <Trouble message={text(problem)} />;
}

export default function PlayScreen(): ReactNode {
  const query = useQuery();
  return LINK_KEYS.some((key) => query.has(key)) ? <LinkedGame query={query} /> : <SavedGame />;
}
