import * as v from 'valibot';
import { count } from '../../storage/records/fields';
import type { SavedGame } from '../../storage/records/game';
import { OrderSchema, type Direction, type Order, type Report } from './messages';

/** What the therapist's screen has told one client's screen, and what it has filed from there. */
export const DirectedSchema = v.object({
  stay: v.string(),
  /** The number of the last order, and the orders that no report has yet confirmed. */
  ordered: count,
  orders: v.array(OrderSchema),
  filed: count,
  late: count,
  /** By game, the last two revisions that this screen was given or has reported. One of them is stored, unless another screen has played on. */
  revisions: v.record(v.string(), v.array(count)),
  /** Its last report has been filed. */
  handedIn: v.boolean(),
});
export type Directed = v.InferOutput<typeof DirectedSchema>;

export type Revisions = Directed['revisions'];

export function newStay(stay: string): Directed {
  return { stay, ordered: 0, orders: [], filed: 0, late: 0, revisions: {}, handedIn: false };
}

export function withGames(directed: Directed, games: readonly SavedGame[]): Directed {
  const { revisions } = directed;
  const noted = games.map(
    ({ id, revision }) => [id, [...new Set([...(revisions[id] ?? []), revision])].slice(-2)] as const,
  );
  return { ...directed, revisions: { ...revisions, ...Object.fromEntries(noted) } };
}

export function withOrder(directed: Directed, order: Omit<Order, 'number'>): Directed {
  const number = directed.ordered + 1;
  return { ...directed, ordered: number, orders: [...directed.orders, { ...order, number }] };
}

/** An older report, which the log may give again after a reload, would undo a newer one. */
export const isNews = ({ stay, filed }: Directed, report: Report): boolean =>
  report.stay === stay && report.number > filed;

export function withReport(directed: Directed, { number, obeyed, late, last }: Report): Directed {
  return {
    ...directed,
    filed: number,
    late,
    handedIn: last,
    orders: directed.orders.filter((order) => order.number > obeyed),
  };
}

export function directionOf({ stay, orders, filed }: Directed, ended: boolean): Direction {
  return { kind: 'direction', stay, orders, filed, ended };
}
