import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { inject } from 'vitest';
import { newToken } from '../../../scripts/hub/Device';
import type { Where } from '../../../src/hub/database/open';
import type { Engine } from '../../../src/hub/database/schema';

export const HAS_POSTGRES = inject('postgres') !== undefined;
export const ENGINES: Engine[] = HAS_POSTGRES ? ['sqlite', 'postgres'] : ['sqlite'];

export async function askPostgres(url: string, query: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(query).finally(() => client.end())).rows;
}

/** An empty database, which goes when the suite ends. */
export async function newDatabase(engine: Engine): Promise<Where> {
  if (engine === 'sqlite') return { folder: mkdtempSync(join(inject('scratch'), 'data-')) };
  const name = `hub_${newToken()}`;
  await askPostgres(inject('postgres'), `create database ${name}`);
  return { url: new URL(name, inject('postgres')).href };
}
