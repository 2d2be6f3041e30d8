import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';

/** Builds the app in a scratch folder and serves it for as long as `use` takes. */
export async function withServedApp<Result>(use: (app: string, folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'chicken-yard-'));
  const config = { logLevel: 'error', build: { outDir: join(folder, 'app') } } as const;
  try {
    await build(config);
    const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
    return await use(server.resolvedUrls?.local[0] ?? '', folder).finally(() => server.close());
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
