import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serveFiles } from '../../src/hub/command/files';
import { callOf, keepFaults } from './tab';

/** Serves the built app on loopback, with one script put first: plain WebDriver cannot listen for errors. */
export async function hostApp(): Promise<string> {
  if (!existsSync('dist/index.html')) throw new Error('There is no built app. Run `npm run build` first.');
  const page = readFileSync('dist/index.html', 'utf8').replace('<script', '<script src="faults.js"></script><script');
  const serve = serveFiles('dist');
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] === '/') response.setHeader('content-type', 'text/html').end(page);
    else if (request.url === '/faults.js')
      response.setHeader('content-type', 'text/javascript').end(`${callOf(keepFaults)}()`);
    // The offline worker would answer with the page as built, without that script.
    else if (request.url === '/sw.js') response.setHeader('content-type', 'text/javascript').end('');
    else serve(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
