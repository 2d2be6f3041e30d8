import { useEffect, useEffectEvent } from 'react';
import type { Seen, TableLink } from '../useTable';

/** Tells the table while this device is still at the scores of an earlier round, so that the others know why they wait. */
export function useReading(table: TableLink, { seats }: Seen, reading: boolean): void {
  const tell = useEffectEvent(() => {
    const isNews = seats.some((seat) => seat.held === 'mine' && Boolean(seat.reading) !== reading);
    if (isNews) void table.send({ kind: 'reading', reading });
  });
  // Only a change here is told, or else two tabs at different rounds would contradict each other for ever.
  useEffect(() => tell(), [reading]);
}
