import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { freshSeed } from '../../storage/id';
import { goTo, useQuery } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Notice } from '../../ui/Notice';
import type { Phrase } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import { leavesOut } from '../match/seating';
import { matchFrom, needsHub, readLink } from '../match/setup';
import { beginGame, useFamilyGame, useOpenedGame, type FamilyGame } from './familyGame';
import { MatchPlay } from './MatchPlay';
import { PauseMenu } from './play/PauseMenu';
import { SaveGame } from './review/GameFile';
import { useSeatedPlayers } from './useSeatedPlayers';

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

function GameInPlay({ opened }: { opened: FamilyGame }): ReactNode {
  const { t } = useWords();
  const { game, asleep, send, playAgain } = useFamilyGame(opened);
  const match = useSeatedPlayers(game.match);
  if (asleep) return null;
  const save = <SaveGame match={game.match} />;
  const exits = (
    <>
      <NewGameButton />
      <HomeButton />
    </>
  );
  return (
    <MatchPlay
      key={game.id}
      match={match}
      send={send}
      menu={(controls) => (
        <PauseMenu {...controls} exits={exits}>
          {save}
        </PauseMenu>
      )}
      onDone={playAgain}
      doneLabel={t('game.playAgain')}
      exits={
        <>
          {save}
          {exits}
        </>
      }
    />
  );
}

/** With `forPlayer`, a game that other players have left is not taken up. */
function SavedGame({ forPlayer }: { forPlayer: string | null }): ReactNode {
  const { t } = useWords();
  const saved = useOpenedGame();
  const isOthers = saved?.status === 'found' && forPlayer !== null && leavesOut(saved.game.match, forPlayer);
  const status = isOthers ? 'empty' : saved?.status;
  useEffect(() => {
    if (status === 'empty') goTo('/new-game', { replace: true });
  }, [status]);

  if (saved?.status === 'found' && !isOthers) return <GameInPlay opened={saved.game} />;
  return (status === 'damaged' || status === 'unreadable') && <Trouble message={t(`game.${status}`)} />;
}

function Trouble({ message }: { message: string }): ReactNode {
  return (
    <Notice message={message}>
      <NewGameButton />
    </Notice>
  );
}

/** Deals the game that the address asks for, saves that game, and goes on to `#/play`. Remote seats lead to the lobby. */
function LinkedGame({ query }: { query: URLSearchParams }): ReactNode {
  const { text } = useWords();
  const [problem, setProblem] = useState<Phrase>();
  const deal = useEffectEvent(() => {
    const link = readLink(query);
    if ('problem' in link) return setProblem(link.problem);
    if (needsHub(link.setup)) return goTo(`/host?${query}`, { replace: true });
    beginGame(matchFrom(link.setup, link.seed ?? freshSeed(), text));
    goTo('/play', { replace: true });
  });
  useEffect(() => deal(), [query]);
  return problem && <Trouble message={text(problem)} />;
}

export default function PlayScreen(): ReactNode {
  const query = useQuery();
  return LINK_KEYS.some((key) => query.has(key)) ? (
    <LinkedGame query={query} />
  ) : (
    <SavedGame forPlayer={query.get('for')} />
  );
}
