import { freeHen, HENS, type Hen } from '../../game/match/hens';
import type { Client } from '../../storage/records/client';

/** A hen for each seat: the one in the client's picture, unless they have none or an earlier seat has it. */
export function ownHens(clients: readonly Pick<Client, 'picture'>[]): Hen[] {
  const pictured = clients.map(({ picture }) => HENS.find((_, hen) => picture === `hen-${hen}`));
  return pictured.reduce<Hen[]>(
    (given, hen) => [...given, hen && !given.includes(hen) ? hen : freeHen([...given, ...pictured])],
    [],
  );
}
