import { createServer } from 'node:http';
import { serveFiles } from '../../../src/hub/command/files';

/** A static host on a free port, with a folder served under `/games/yard/`. */
export async function startHost(folder: string) {
  const SUBFOLDER = '/games/yard';
  let serve = serveFiles(folder);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUBFOLDER}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUBFOLDER.length);
    return serve(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${SUBFOLDER}/`,
    publish: (next: string) => (serve = serveFiles(next)),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
