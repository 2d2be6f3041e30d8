import type { ReactNode } from 'react';
import { GameView } from '../../game/screens/GameView';
import { useWords } from '../../words/useWords';
import type { SeatEvent } from '../protocol';
import type { Seen, TableLink } from '../useTable';

interface TablePlayProps {
  table: TableLink;
  seen: Seen;
  play: NonNullable<Seen['play']>;
}

/** The game at a table on the hub, on the same screens as any other game. */
export function TablePlay({ table, play: { at, game, view } }: TablePlayProps): ReactNode {
  const { t } = useWords();
  return (
    <GameView
      key={game}
      view={view}
      send={(event) => {
        if (event.kind !== 'hint' && event.kind !== 'misfit')
          void table.send({ kind: 'move', at, event: event as SeatEvent });
      }}
      onNextRound={() => void table.send({ kind: 'next-round', at })}
      onDone={() => void table.send({ kind: 'rematch', at })}
      doneLabel={t('game.playAgain')}
    />
  );
}
