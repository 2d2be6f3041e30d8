import { goTo, readQuery } from '../../ui/address';
import { workspaceAddress } from '../workspace/addresses';

/** A message may have wrapped a link over lines. */
const squeezed = (text: string): string => text.replace(/\s|%0[AD]|%20/gi, '');

/** The token in an invitation's code or link, in any case and spacing. */
export function readInvitation(typed: string): string | undefined {
  const text = squeezed(typed).replaceAll('-', '').toLowerCase();
  return (/[?&]invitation=([0-9a-f]{32})/.exec(text) ?? /^\W*([0-9a-f]{32})\W*$/.exec(text))?.[1];
}

export const deviceLink = (address: string, secret: string): string =>
  `${address}#${workspaceAddress('join')}?link=${secret}`;

/** The secret in a link that adds a device. */
export const readDeviceLink = (typed: string): string | undefined => /[?&]link=([\w-]{64})/.exec(squeezed(typed))?.[1];

/** A secret that has been used must not stay in the browser's history, or in a bookmark. */
export function dropFromAddress(screen: 'sync' | 'join', name: string): void {
  const query = readQuery();
  if (!query.has(name) || !location.hash.toLowerCase().includes(workspaceAddress(screen))) return;
  query.delete(name);
  goTo([workspaceAddress(screen), String(query)].filter(Boolean).join('?'), { replace: true });
}
