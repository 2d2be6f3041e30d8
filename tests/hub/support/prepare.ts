import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import type { TestProject } from 'vitest/node';
import { startPostgres } from '../../../scripts/hub/postgres';

const HOW = 'set POSTGRES_BIN to the folder that holds initdb, such as /usr/lib/postgresql/15/bin';

/** Builds the command from today's source, beside a page that stands for the app. */
async function buildCommand(folder: string): Promise<string> {
  mkdirSync(join(folder, 'dist'));
  writeFileSync(join(folder, 'dist/index.html'), '<!doctype html>');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const outDir = join(folder, 'dist-command');
  await build({ configFile: 'vite.command.config.ts', logLevel: 'warn', build: { outDir, emptyOutDir: false } });
  return join(outDir, 'chicken-yard.js');
}

/** Runs once before the hub's tests, and gives what runs after them. */
export default async function prepare(project: TestProject) {
  const { POSTGRES_BIN, NEED_SERVERS } = process.env;
  if (!POSTGRES_BIN && NEED_SERVERS) throw new Error(`NEED_SERVERS asks for the PostgreSQL tests: ${HOW}.`);
  const scratch = mkdtempSync(join(tmpdir(), 'chicken-yard-hub-'));
  project.provide('scratch', scratch);
  project.provide('command', await buildCommand(scratch));
  const postgres = POSTGRES_BIN ? await startPostgres(POSTGRES_BIN) : undefined;
  project.provide('postgres', postgres?.url);
  return async () => {
    await postgres?.remove();
    rmSync(scratch, { recursive: true, force: true });
    if (!postgres) console.log(`The hub's tests on PostgreSQL were left out. To run them, ${HOW}.`);
  };
}
