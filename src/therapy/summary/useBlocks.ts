import { useMemo } from 'react';
import { itemsOf } from '../../storage/items';
import type { Session, SessionItem } from '../../storage/records/session';
import { useStored } from '../../storage/useStored';
import { blocksOf, type Block } from '../measures/blocks';
import { findingsOf, type Finding } from '../measures/findings';

/** One session's items and their figures, once they are read. No other session's items are. */
export function useBlocks(
  session: Session | undefined,
  history: readonly Session[],
): { items: SessionItem[]; blocks: Block[]; findings: Finding[] } | undefined {
  const items = useStored(async () => (session ? itemsOf(session.id) : []), [session?.id]);
  return useMemo(
    () => session && items && { items, blocks: blocksOf(session, items, history), findings: findingsOf(items) },
    [session, items, history],
  );
}
