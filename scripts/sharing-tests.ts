import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** Mocks, fake timers, storage, servers, globals and mounted components could all be left behind for the next file. */
const LEAVES_TRACES =
  /\bvi\b|\bglobalThis\b|fake-indexeddb|testing-library|configureGlobal|node:(?!fs|path)|process\.env\.\w+ =|\/hub\//;

function leavesTraces(file: string, seen = new Set<string>()): boolean {
  if (seen.has(file)) return false;
  seen.add(file);
  const source = readFileSync(file, 'utf8');
  const supports = [...source.matchAll(/(?:from|import) '(\.[^']+)'/g)]
    .flatMap(([, path]) => ['.ts', '.tsx'].map((ending) => posix.join(posix.dirname(file), path + ending)))
    .filter((path) => path.startsWith('tests/') && existsSync(path));
  return LEAVES_TRACES.test(source) || supports.some((path) => leavesTraces(path, seen));
}

/** The files that only call plain functions. They can share a process, which then loads each module once. */
export function sharingTests(ending: '.test.ts' | '.test.tsx'): string[] {
  return readdirSync('tests', { recursive: true, encoding: 'utf8' })
    .map((path) => `tests/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith(ending) && !leavesTraces(path));
}
