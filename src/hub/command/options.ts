import { isIP, isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import type { Where } from '../database/open';
import { BadUsage } from './words';

export const USUAL = {
  // Saved data belongs to the origin, so these two never change by themselves.
  port: '4718',
  host: '127.0.0.1',
  data: envPaths('chicken-yard', { suffix: '' }).data,
};

const ALL_NETWORKS = '0.0.0.0';

const FLAGS = {
  port: { type: 'string' },
  host: { type: 'string' },
  data: { type: 'string' },
  database: { type: 'string' },
  'public-url': { type: 'string' },
  share: { type: 'boolean' },
  open: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

type Given = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values'];

export interface Options {
  /** Print an invitation for the hub that has these options, and do not run it. */
  readonly invite: boolean;
  readonly port: number;
  /** The address to listen on. */
  readonly host: string;
  /** Where this machine's own browser opens the app. */
  readonly localUrl: string;
  readonly share: boolean;
  /** Its path ends in a slash. */
  readonly publicUrl: URL | undefined;
  readonly where: Where;
  readonly open: boolean;
}

export const urlAt = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

/** The complaints of `parseArgs` are only in English, and quote a stray argument, which may hold a password. */
function readFlags(args: string[]): Given & { invite: boolean } {
  const { values, tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const invite = tokens.find((token) => token.kind === 'positional' && token.value === 'invite');
  for (const token of tokens) {
    if (token.kind === 'positional' && token !== invite)
      throw new BadUsage('strayArgument', { position: token.index + 1 });
    if (token.kind !== 'option') continue;
    const option = token.rawName.replace(/[^\w-].*/s, '');
    if (!Object.hasOwn(FLAGS, token.name)) throw new BadUsage('unknownOption', { option });
    const hasValue = token.value !== undefined && (token.inlineValue || !token.value.startsWith('-'));
    if (hasValue !== (FLAGS[token.name as keyof Given].type === 'string'))
      throw new BadUsage(hasValue ? 'takesNoValue' : 'needsValue', { option });
  }
  return { ...(values as Given), invite: invite !== undefined };
}

function readPort(port: string): number {
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65_535) throw new BadUsage('badPort');
  return Number(port);
}

function readHost({ host, share }: Given): string {
  if (host === undefined) return share ? ALL_NETWORKS : USUAL.host;
  // Node takes an empty host to mean every network.
  if (!isIP(host) && !/^[\p{L}\d_.-]+$/u.test(host)) throw new BadUsage('badHost');
  if (share && host !== ALL_NETWORKS) throw new BadUsage('shareAndHost');
  return host;
}

function readPublicUrl({ 'public-url': text, share }: Given): URL | undefined {
  if (text === undefined) return undefined;
  if (share) throw new BadUsage('shareAndPublicUrl');
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url || url.href !== url.origin + url.pathname || url.pathname.includes('//')) throw new BadUsage('badPublicUrl');
  url.pathname = url.pathname.replace(/\/(index\.html)?$|$/, '/');
  return url;
}

function readWhere({ data, database }: Given): Where {
  if (database === undefined) {
    if (data?.trim() === '' || data?.includes('://')) throw new BadUsage('badData');
    return { folder: resolve(data ?? USUAL.data) };
  }
  if (data !== undefined) throw new BadUsage('dataAndDatabase');
  if (!/^postgres(ql)?:\/\//.test(database)) throw new BadUsage('badDatabase');
  return { url: database };
}

export function readOptions(args: string[]): Options | 'help' {
  const given = readFlags(args);
  if (given.help) return 'help';
  const port = readPort(given.port ?? USUAL.port);
  return {
    invite: given.invite,
    port,
    host: readHost(given),
    localUrl: urlAt(given.host ?? USUAL.host, port),
    share: given.share ?? false,
    publicUrl: readPublicUrl(given),
    where: readWhere(given),
    open: given.open ?? false,
  };
}
