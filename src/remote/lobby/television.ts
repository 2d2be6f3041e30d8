import * as v from 'valibot';
import { readForTab, writeForTab } from '../../storage/local';

const KEY = 'table-awaits-television';

/** With every person here the hub deals at once, so it is this tab that waits to let the television in. */
export const awaitTelevision = (table: string | undefined): void => writeForTab(KEY, table);

export const awaitsTelevision = (table: string): boolean => readForTab(KEY, v.string()) === table;
