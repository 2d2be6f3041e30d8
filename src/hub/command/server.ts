import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { extname, join } from 'node:path';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.mp3': 'audio/mpeg',
  '.wav': 'audio/wav',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

/** Each plain file under a folder, by its address. Links are left out, as they could lead anywhere. */
function listFiles(folder: string, address = '/'): [string, string][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, string][] => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return listFiles(path, `${address}${entry.name}/`);
    return entry.isFile() ? [[address + entry.name, path]] : [];
  });
}

function addressOf(url = ''): string {
  try {
    return decodeURIComponent(url.split('?')[0] ?? '').replace(/\/$/, '/index.html');
  } catch {
    return '';
  }
}

/** Serves the files that the folder holds now. A request is only looked up, never turned into a path. */
export function serveFolder(folder: string, notFound: string): RequestListener {
  const files = new Map(listFiles(folder));
  return async (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return response.writeHead(405, { allow: 'GET, HEAD' }).end();
    const path = files.get(addressOf(request.url));
    const body = path && (await readFile(path).catch(() => undefined));
    if (!body) return response.writeHead(404, { 'content-type': TYPES['.txt'] }).end(notFound);
    response.writeHead(200, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      'content-length': body.length,
      'cache-control': 'no-cache',
      'content-security-policy': "frame-ancestors 'self'",
      'x-content-type-options': 'nosniff',
    });
    return response.end(body);
  };
}
