import { BlockList, isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { urlAt, type Options } from './options';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/** Containers, virtual machines and VPNs have networks that a phone in the same room is not on. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|lx[cd]|u?tun|tap|wg|tailscale|zt)/i;
const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;

export function isLoopback(host: string): boolean {
  const version = isIP(host);
  return version ? LOOPBACK.check(host, version === 6 ? 'ipv6' : 'ipv4') : /(^|\.)localhost$/.test(host);
}

const isEveryNetwork = (host: string): boolean => host === '0.0.0.0' || host === '::';

type Networks = ReturnType<typeof networkInterfaces>;

function networksNow(): Networks {
  try {
    return networkInterfaces();
  } catch {
    // A sandbox may forbid asking.
    return {};
  }
}

/** The app's address on the local network. It changes when a laptop is carried elsewhere. */
export function networkUrl(port: number, networks = networksNow()): string | undefined {
  const [best] = Object.entries(networks)
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ name, ...each })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ name, address }) => ({ address, doubt: (VIRTUAL.test(name) ? 2 : 0) + (PRIVATE.test(address) ? 0 : 1) }))
    .sort((a, b) => a.doubt - b.doubt);
  return best && urlAt(best.address, port);
}

/** What `hub.json` tells a page. With no `address`, links start with the page's own. */
export interface Reach {
  readonly reachable: boolean;
  readonly address?: string;
}

/** `bound` is the address that the hub listens on, and `pageHost` is where the asking page was opened. */
export function reachOf(
  { port, share, publicUrl }: Pick<Options, 'port' | 'share' | 'publicUrl'>,
  bound: string,
  pageHost: string,
  networks?: Networks,
): Reach {
  if (publicUrl) return { reachable: true, address: publicUrl.href };
  if (isLoopback(bound)) return { reachable: false };
  const pageIsLocal = isLoopback(pageHost) || isEveryNetwork(pageHost);
  if (!share && !pageIsLocal) return { reachable: true };
  const address = isEveryNetwork(bound) ? networkUrl(port, networks) : urlAt(bound, port);
  return address ? { reachable: true, address } : { reachable: !pageIsLocal };
}
