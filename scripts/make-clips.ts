// Records the locales' spoken strings into src/assets/speech: one MP3 of clips and one index a language.
// Clips that exist are kept, unless --all is given. Needs pico2wave and sox.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ClipIndex } from '../src/ui/sound/clipWords';
import { runTool, sox } from './run-tool';
import { clipTexts, type Strings } from './spoken-text';

const LOCALES = new URL('../src/assets/locales/', import.meta.url);
const FOLDER = new URL('../src/assets/speech/', import.meta.url);

const VOICES: Partial<Record<string, string>> = { en: 'en-US', es: 'es-ES', de: 'de-DE', fr: 'fr-FR', it: 'it-IT' };

/** Alone, these words would be read as the names of letters. */
const RESPELLED: Partial<Record<string, string>> = { 'en a': 'uh', 'es y': 'i' };

const TRIM_BOTH_ENDS = 'silence 1 0.005 0.3% reverse silence 1 0.005 0.3% reverse';

function record(text: string, voice: string): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'clip-'));
  const wave = join(folder, 'clip.wav');
  runTool('pico2wave', 'libttspico-utils (from non-free)', ['-l', voice, '-w', wave, '--', text]);
  // A number or a color has no context to be guessed from, so it gets the clearer sound.
  const kbps = text.includes(' ') ? 16 : 32;
  const clip = sox([wave, ...`-t mp3 -C ${kbps} - ${TRIM_BOTH_ENDS} norm -4`.split(' ')]);
  rmSync(folder, { recursive: true });
  return clip;
}

function readClips(indexFile: URL, soundFile: URL): Map<string, Buffer> {
  if (process.argv.includes('--all') || !existsSync(indexFile) || !existsSync(soundFile)) return new Map();
  const { clips } = JSON.parse(readFileSync(indexFile, 'utf8')) as ClipIndex;
  const sound = readFileSync(soundFile);
  return new Map(Object.entries(clips).map(([name, [start, bytes]]) => [name, sound.subarray(start, start + bytes)]));
}

async function makeClips(language: string, voice: string): Promise<void> {
  const { default: locale } = (await import(new URL(`${language}.ts`, LOCALES).href)) as { default: Strings };
  const indexFile = new URL(`${language}.json`, FOLDER);
  const soundFile = new URL(`${language}.mp3`, FOLDER);
  const known = readClips(indexFile, soundFile);
  const texts = [...clipTexts(locale)].sort(([a], [b]) => (a < b ? -1 : 1));
  const sounds: Buffer[] = [];
  const lines: string[] = [];
  let size = 0;

  for (const [name, text] of texts) {
    const sound = known.get(name) ?? record(RESPELLED[`${language} ${name}`] ?? text, voice);
    sounds.push(sound);
    lines.push(`${JSON.stringify(name)}:[${size},${sound.length}]`);
    size += sound.length;
  }
  writeFileSync(soundFile, Buffer.concat(sounds));
  writeFileSync(indexFile, `{"version":1,"clips":{\n${lines.join(',\n')}\n}}\n`);
  const added = texts.filter(([name]) => !known.has(name)).length;
  console.log(`${language}: ${texts.length} clips, ${added} new, ${Math.round(size / 1000)} kB`);
}

mkdirSync(FOLDER, { recursive: true });
for (const file of readdirSync(LOCALES).filter((name) => name.endsWith('.ts'))) {
  const language = file.replace('.ts', '');
  const voice = VOICES[language];
  if (voice) await makeClips(language, voice);
  else console.log(`${language}: Pico has no such voice, so only a system voice will speak it`);
}
