import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { useParams } from 'wouter';
import { goTo } from '../ui/address';
import { Target } from '../ui/input/Target';
import { Loading } from '../ui/Loading';
import { Notice } from '../ui/Notice';
import { useWords } from '../words/useWords';
import { JOIN_ADDRESS } from './addresses';
import { isDown } from './connection';
import { forgetTable, hasBeenIn, keepKnock, keepSeats } from './keptTables';
import { readTableId } from './lobby/code';
import { Door } from './lobby/Door';
import { Lobby } from './lobby/Lobby';
import { NeedsHub } from './lobby/NeedsHub';
import { awaitsTelevision, awaitTelevision } from './lobby/television';
import { MustUpdate, NoLine } from './lobby/Trouble';
import { TablePlay } from './play/TablePlay';
import { useTable, type Seen, type TableLink } from './useTable';

function NoTable({ why }: { why: 'gone' | 'closed' }): ReactNode {
  const { t } = useWords();
  return (
    <Notice message={t(`lobby.trouble.${why}`)}>
      <Target onActivate={() => goTo(JOIN_ADDRESS)}>{t('app.join')}</Target>
    </Notice>
  );
}

function Inside({ table, seen }: { table: TableLink; seen: Seen }): ReactNode {
  const { id } = table;
  const { seats, screens, play } = seen;
  const [waits, setWaits] = useState(() => awaitsTelevision(id));
  if (waits && screens.length > 0) setWaits(false);
  useEffect(() => {
    if (!waits && awaitsTelevision(id)) awaitTelevision(undefined);
  }, [id, waits]);

  // The game reads the kept supports as it is drawn, so it is drawn again once they are written.
  const [, setKeptFor] = useState<Seen['seats']>();
  useLayoutEffect(() => {
    keepSeats(id, seats);
    setKeptFor(seats);
  }, [id, seats]);

  if (play && !waits) return <TablePlay table={table} seen={seen} play={play} />;
  return <Lobby table={table} seen={seen} onPlay={waits ? () => setWaits(false) : undefined} />;
}

function Table({ id }: { id: string }): ReactNode {
  const table = useTable(id);
  const { line, news, gone, seen } = table;
  const [wasIn, setWasIn] = useState(() => hasBeenIn(id));
  if (seen && !wasIn) setWasIn(true);
  if (!seen && news?.knocked && wasIn) setWasIn(false);

  const hasNoPlace = gone || (news !== undefined && !seen);
  const isAtDoor = !gone && !seen && Boolean(news?.knocked) && news?.standing !== 'closed';
  useEffect(() => {
    if (isAtDoor) keepKnock(id);
    else if (hasNoPlace) forgetTable(id);
  }, [id, hasNoPlace, isAtDoor]);

  if (line === 'update') return <MustUpdate />;
  if (gone || news?.standing === 'closed') return <NoTable why={gone ? 'gone' : 'closed'} />;
  if (!news) return isDown(line) ? <NoLine line={line} /> : <Loading />;
  return seen ? <Inside table={table} seen={seen} /> : <Door table={table} wasIn={wasIn} />;
}

/** One address for everyone at a table: the door, the lobby and the game. */
export default function TableScreen(): ReactNode {
  const id = readTableId(useParams().id ?? '');
  return <NeedsHub>{id ? <Table key={id} id={id} /> : <NoTable why="gone" />}</NeedsHub>;
}
