import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6, type Socket } from 'node:net';
import { hostname } from 'node:os';
import { domainToASCII } from 'node:url';
import type { Options } from './options';
import { isLoopback } from './reach';

type Asking = Pick<IncomingMessage, 'headers'> & { socket: Partial<Pick<Socket, 'remoteAddress' | 'localAddress'>> };

const PROXY_HEADER = /^(forwarded|x-forwarded-.*|via|x-real-ip)$/;

const bare = (name: string): string => name.replace(/^\[|\]$|\.$/g, '');

/** The name or address that a request was sent to, with no port. It is empty if it cannot be read. */
export function hostAskedFor({ headers: { host = '' } }: Pick<IncomingMessage, 'headers'>): string {
  return /^[\w.:[\]-]+$/.test(host) && URL.canParse(`http://${host}`) ? bare(new URL(`http://${host}`).hostname) : '';
}

/** One household or school has a whole /64 of IPv6 addresses. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)|%.*/gi, '');
  if (!isIPv6(plain)) return plain;
  const [head = [], tail = []] = bare(new URL(`http://[${plain}]`).hostname)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return `${[...head, ...zeros, ...tail].slice(0, 4).join(':')}::/64`;
}

/** Which requests the hub takes, and whom it holds them to come from. */
export class Admission {
  private readonly publicUrl: URL | undefined;
  private readonly names: string[];

  constructor({ host, publicUrl }: Pick<Options, 'host' | 'publicUrl'>, machine = hostname()) {
    const short = machine.replace(/\..*/, '');
    const own = isLoopback(host) ? [] : [machine, short, `${short}.local`];
    this.names = [host, publicUrl?.hostname ?? '', ...own].map((name) => bare(domainToASCII(name))).filter(Boolean);
    this.publicUrl = publicUrl;
  }

  /** Any website can point a name of its own at this machine. It cannot do that with an address or `localhost`. */
  knowsHost(request: Asking): boolean {
    // A browser always names a host. A load balancer's health check may not.
    if (request.headers.host === undefined) return true;
    const name = hostAskedFor(request);
    return isIP(name) > 0 || isLoopback(name) || this.names.includes(name);
  }

  /** Browsers let any page open a socket to any host, but always say which page it is. */
  welcomesSocket(request: Asking): boolean {
    const { origin, host } = request.headers;
    if (!this.knowsHost(request)) return false;
    if (origin === undefined || origin === this.publicUrl?.origin) return true;
    return host !== this.publicUrl?.host && (origin === `http://${host}` || origin === `https://${host}`);
  }

  /** Behind a proxy every request seems to come from this machine, so any sign of one counts against it. */
  isFromOwnMachine({ headers, socket: { remoteAddress, localAddress } }: Asking): boolean {
    if (this.publicUrl || !remoteAddress || Object.keys(headers).some((name) => PROXY_HEADER.test(name))) return false;
    return isLoopback(remoteAddress) || remoteAddress === localAddress;
  }

  /** Only the last entry of `X-Forwarded-For` is the proxy's own word. The sender can make up the others. */
  addressOf({ headers, socket }: Asking): string {
    const last = this.publicUrl && headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim();
    // Some proxies add the sender's port.
    const forwarded = last?.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2') ?? '';
    return networkOf(isIP(forwarded) ? forwarded : (socket.remoteAddress ?? ''));
  }
}
