import { realpathSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import sirv from 'sirv';

export const HEADERS = {
  'cache-control': 'no-cache',
  'content-security-policy': "frame-ancestors 'self'",
  'x-content-type-options': 'nosniff',
};

/** sirv names no character set for these. */
const TEXT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.txt': 'text/plain',
};

export function sendText(response: ServerResponse, status: number, text: string, type = 'text/plain'): void {
  response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(text);
}

/** sirv, with guards for what would otherwise end the process. */
export function serveFiles(folder: string, notFound = ''): RequestListener {
  const root = realpathSync(folder);
  const serve = sirv(root, {
    // This looks each file up when it is asked for, so that a new build is served whole.
    dev: true,
    extensions: [],
    setHeaders(response, path) {
      if (realpathSync(join(root, path)) !== join(root, path)) throw new Error('A link could lead anywhere.');
      for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
      const type = TEXT_TYPES[extname(path)];
      if (type) response.setHeader('content-type', `${type}; charset=utf-8`);
    },
  });

  return (request, response) => {
    const missing = (): void => sendText(response, 404, notFound);
    // sirv throws on a range that ends before it starts. Every file is small enough to send whole.
    delete request.headers.range;
    // sirv neither listens for a file that cannot be read, nor closes one that nobody waits for any more.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    try {
      request.url = new URL(`http://files${request.url}`).pathname.replace(/\/$/, '/index.html');
      serve(request, response, missing);
    } catch {
      missing();
    }
  };
}
