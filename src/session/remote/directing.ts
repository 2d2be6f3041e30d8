import * as v from 'valibot';
import { count } from '../../storage/records/fields';
import { OrderSchema, type Direction, type Order, type Report } from './messages';

/** What the therapist's screen has told one client's screen, and what it has filed from there. */
export const DirectedSchema = v.object({
  stay: v.string(),
  /** The number of the last order, and the orders that no report has yet confirmed. */
  ordered: count,
  orders: v.array(OrderSchema),
  filed: count,
  late: count,
});
export type Directed = v.InferOutput<typeof DirectedSchema>;

export const newStay = (stay: string): Directed => ({ stay, ordered: 0, orders: [], filed: 0, late: 0 });

export function withOrder(directed: Directed, order: Omit<Order, 'number'>): Directed {
  const number = directed.ordered + 1;
  return { ...directed, ordered: number, orders: [...directed.orders, { ...order, number }] };
}

/** An older report, which the log may give again after a reload, would undo a newer one. */
export const isNews = ({ stay, filed }: Directed, report: Report): boolean =>
  report.stay === stay && report.number > filed;

export function withReport(directed: Directed, { number, obeyed, late }: Report): Directed {
  return { ...directed, filed: number, late, orders: directed.orders.filter((order) => order.number > obeyed) };
}

export function directionOf({ stay, orders, filed }: Directed, ended: boolean): Direction {
  return { kind: 'direction', stay, orders, filed, ended };
}
