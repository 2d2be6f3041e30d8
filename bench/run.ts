import { readdirSync } from 'node:fs';
import type { Benchmark, Figure } from './figure';

const SUFFIX = '.bench.ts';

function holds({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return value <= atMost && value >= atLeast;
}

function describe(figure: Figure): string {
  const { name, value, unit, atMost, atLeast, note } = figure;
  const bound = atMost === undefined ? atLeast !== undefined && `at least ${atLeast}` : `at most ${atMost}`;
  const shown = value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 3 : 1 });
  const verdict = bound && `(${bound}: ${holds(figure) ? 'met' : 'MISSED'})`;
  return [`  ${name}:`, shown, unit, verdict, note].filter(Boolean).join(' ');
}

const available = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !available.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(', ')}. Choose from: ${available.join(', ')}.`);
  process.exit(2);
}

for (const name of asked.length > 0 ? asked : available) {
  console.log(name);
  const { default: measure } = (await import(`./${name}${SUFFIX}`)) as { default: Benchmark };
  const figures = await measure();
  for (const figure of figures) console.log(describe(figure));
  if (!figures.every(holds)) process.exitCode = 1;
}
