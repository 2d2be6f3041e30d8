import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { TablePlay } from './play/TablePlay';
import { useTable } from './useTable';

function Table({ id }: { id: string }): ReactNode {
  const table = useTable(id);
  const { seen } = table;
  return seen?.play && <TablePlay table={table} seen={seen} play={seen.play} />;
}

export default function TableScreen(): ReactNode {
  const { id = '' } = useParams();
  return <Table key={id} id={id} />;
}
