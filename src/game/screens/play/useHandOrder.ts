import { useState } from 'react';
import * as v from 'valibot';
import { readLocalOr, writeLocal } from '../../../storage/local';
import { HAND_ORDERS, type HandOrder } from './handGrid';

const KEY = 'hand-order';

/** How hands are sorted on this device, and a way to go on to the next order. */
export function useHandOrder(): [HandOrder, () => void] {
  const [order, setOrder] = useState(() => readLocalOr<HandOrder>(KEY, v.picklist(HAND_ORDERS), 'dealt'));
  function next(): void {
    const following = HAND_ORDERS[(HAND_ORDERS.indexOf(order) + 1) % HAND_ORDERS.length] as HandOrder;
    writeLocal(KEY, following);
    setOrder(following);
  }
  return [order, next];
}
