import * as v from 'valibot';
import { readLocalOr, removeLocal, writeLocal } from '../../../storage/local';

const KEY = 'public-address';
const Schema = v.nullable(v.object({ version: v.literal(1), address: v.string() }));

const LOCAL_NAME = /^[^.]*$|\.(localhost|local|lan|home|internal|home\.arpa)$/;
const LOCAL_NUMBER =
  /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$/;

export function thisAddress(): string {
  return location.origin + location.pathname;
}

/** A web address as people type or paste it, without its query or fragment. Undefined for any other text. */
export function readAddress(typed: string): string | undefined {
  const text = typed.trim();
  if (/\s/.test(text)) return undefined;
  try {
    const url = new URL(text.includes('://') ? text : `https://${text}`);
    if (!['http:', 'https:'].includes(url.protocol) || url.username) return undefined;
    // The app's files are found relative to its folder.
    return url.origin + url.pathname + (/(\/|\.html?)$/.test(url.pathname) ? '' : '/');
  } catch {
    return undefined;
  }
}

/** Whether the address can be reached only from this computer or this building. */
export function isLocalAddress(address: string): boolean {
  const { hostname } = new URL(address);
  if (hostname.startsWith('[')) return !/^\[[23]/.test(hostname);
  return LOCAL_NAME.test(hostname) || LOCAL_NUMBER.test(hostname);
}

/** The address that the therapist has typed for home links. It wins over the hub's, and over this page's own. */
export function publicAddress(): string | undefined {
  return readAddress(readLocalOr(KEY, Schema, null)?.address ?? '');
}

export function setPublicAddress(address: string | undefined): void {
  if (address) writeLocal(KEY, { version: 1, address });
  else removeLocal(KEY);
}
