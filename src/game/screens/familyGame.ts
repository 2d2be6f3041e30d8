import { useEffect, useRef, useState } from 'react';
import * as v from 'valibot';
import { familyGames, forgetFamilyGames, getGame, latestGame, saveGame } from '../../storage/games';
import { freshSeed, newId } from '../../storage/id';
import { listLocal, readForTab, writeForTab } from '../../storage/local';
import type { SavedGame } from '../../storage/records/game';
import { localTimestamp } from '../../storage/time';
import { watch } from '../../storage/watch';
import { surplusGames } from '../match/keeping';
import { advanceMatch, startMatch, type Match } from '../match/match';
import { readMatch, writeMatch } from '../match/record';
import type { Send } from '../match/view';

/** The game at `#/play`, which belongs to no session. */
export interface FamilyGame {
  readonly id: string;
  readonly match: Match;
  readonly playedAt?: string | undefined;
}

type Opened = { status: 'found'; game: FamilyGame } | { status: 'empty' | 'damaged' | 'unreadable' };

/** Each tab remembers which game is its own, so that a new game in another tab does not take that game's place. */
const TAB_KEY = 'game-id';

/** A game that is dealt or reopened, and not yet on screen. That game opens at once, however slow the database is. */
let justBegun: FamilyGame | undefined;

function save({ id, match }: FamilyGame): Promise<void> {
  return saveGame({ id, revision: match.revision, match: writeMatch(match), playedAt: localTimestamp() });
}

function read({ id, revision, match: written, playedAt }: SavedGame): FamilyGame | undefined {
  const match = readMatch(written);
  return match && { id, match: { ...match, revision }, playedAt };
}

/** The latest comes first, and a damaged one is left out. */
async function keptGames(): Promise<FamilyGame[]> {
  return (await familyGames()).flatMap((saved) => read(saved) ?? []);
}

/** A damaged game is never cleared away. */
async function makeRoom(): Promise<void> {
  try {
    await forgetFamilyGames(surplusGames(await familyGames()).flatMap((saved) => read(saved)?.id ?? []));
  } catch {
    // The next new game tries again.
  }
}

/** The game that was in play stays among the kept ones. */
export function beginGame(match: Match): FamilyGame {
  justBegun = { id: newId(), match };
  writeForTab(TAB_KEY, justBegun.id);
  void save(justBegun).then(makeRoom);
  return justBegun;
}

/** Saving it makes it the latest game. */
export function reopenGame(game: FamilyGame): void {
  justBegun = game;
  writeForTab(TAB_KEY, game.id);
  void save(game);
}

/** Nothing is given until the games have been read, and none if they cannot be. */
export function useKeptGames(): readonly FamilyGame[] | undefined {
  const [games, setGames] = useState<readonly FamilyGame[]>();
  useEffect(() => void keptGames().then(setGames, () => setGames([])), []);
  return games;
}

async function open(): Promise<Opened> {
  let saved: SavedGame | null;
  try {
    const id = readForTab(TAB_KEY, v.string());
    saved = (id === undefined ? null : await getGame(id)) ?? (await latestGame());
  } catch {
    return { status: 'unreadable' };
  }
  // Storage sets a version 1 save aside under this name when the save is not even JSON.
  if (!saved) return { status: listLocal('game/set-aside').length > 0 ? 'damaged' : 'empty' };
  const game = read(saved);
  return game ? { status: 'found', game } : { status: 'damaged' };
}

/** This tab's game, or else the one that was saved last. Nothing is given until that has been read. */
export function useOpenedGame(): Opened | undefined {
  const [opened, setOpened] = useState<Opened | undefined>(justBegun && { status: 'found', game: justBegun });
  useEffect(() => {
    if (!opened) void open().then(setOpened);
  }, [opened]);
  return opened;
}

interface FamilyPlay {
  readonly game: FamilyGame;
  /** The game is going on in another tab while this tab is out of sight, so this tab must neither speak nor move. */
  readonly asleep: boolean;
  readonly send: Send;
  playAgain(): void;
}

function isNewer(saved: SavedGame, match: Match): boolean {
  if (saved.revision !== match.revision) return saved.revision > match.revision;
  // Two tabs moved at once, and storage has chosen between them.
  return JSON.stringify(saved.match) !== JSON.stringify(writeMatch(match));
}

/** Plays a game on from where it was opened, saving each change and following other tabs. */
export function useFamilyGame(opened: FamilyGame): FamilyPlay {
  const [game, setGame] = useState(opened);
  const [asleep, setAsleep] = useState(false);
  const latest = useRef(opened);
  const { id } = game;

  useEffect(() => {
    justBegun = undefined;
    writeForTab(TAB_KEY, id);
    const follow = (saved: SavedGame | null): void => {
      const newer = saved?.id === latest.current.id && isNewer(saved, latest.current.match) && read(saved);
      if (!newer) return;
      setGame((latest.current = newer));
      setAsleep(document.hidden);
    };
    return watch(() => getGame(id), follow);
  }, [id]);

  useEffect(() => {
    const wake = (): void => setAsleep(false);
    document.addEventListener('visibilitychange', wake);
    return () => document.removeEventListener('visibilitychange', wake);
  }, []);

  const send: Send = (event) => {
    const match = advanceMatch(latest.current.match, event);
    if (match === latest.current.match) return;
    latest.current = { ...latest.current, match };
    void save(latest.current);
    setGame(latest.current);
  };

  function playAgain(): void {
    const { match } = latest.current;
    setGame((latest.current = beginGame(startMatch({ ...match.game, rounds: [] }, match.supports, freshSeed()))));
  }

  return { game, asleep, send, playAgain };
}
