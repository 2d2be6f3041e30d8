export const JOIN_ADDRESS = '/join';

export const tableAddress = (id: string): string => `/table/${id}`;

/** The start of the local keys of this device's tables. Home looks for them before it loads any more of this room. */
export const KEPT_TABLES = 'table/';
