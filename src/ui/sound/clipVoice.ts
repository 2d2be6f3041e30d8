import type { Howl } from 'howler';
import { within } from '../../storage/within';
import { runningAudio, type Audio } from './audio';
import { readWithClips, sentencesOf, type ClipIndex } from './clipWords';
import type { Delivery } from './systemVoice';

const FILES = import.meta.glob<string>('../../assets/speech/*.{mp3,json}', {
  eager: true,
  query: '?url',
  import: 'default',
});

const LOAD_MS = 3000;
const LONGEST_CLIP_MS = 12_000;
const SENTENCE_GAP_MS = 220;
const KEPT_CLIPS = 30;

interface Pack extends ClipIndex {
  readonly sound: Uint8Array;
}

const packs = new Map<string, Promise<Pack>>();

async function fetchFile(name: string): Promise<Response> {
  const address = FILES[`../../assets/speech/${name}`];
  const response = address && (await fetch(address));
  if (!response || !response.ok) throw new Error(`Cannot load ${name}`);
  return response;
}

function loadPack(language: string): Promise<Pack> {
  const load = async (): Promise<Pack> => {
    const [index, sound] = await Promise.all([fetchFile(`${language}.json`), fetchFile(`${language}.mp3`)]);
    return { ...((await index.json()) as ClipIndex), sound: new Uint8Array(await sound.arrayBuffer()) };
  };
  const pack = packs.get(language) ?? load();
  packs.set(language, pack);
  pack.catch(() => packs.delete(language));
  return pack;
}

/** Decoding is slow enough to delay a tap, and a game says the same few things, so the latest clips are kept. */
const resting = new Map<string, Howl>();

function rest(key: string, clip: Howl): void {
  resting.get(key)?.unload();
  resting.set(key, clip);
  for (const [oldKey, old] of [...resting].slice(0, -KEPT_CLIPS)) {
    resting.delete(oldKey);
    old.unload();
  }
}

function decode(audio: Audio, sound: Uint8Array, { volume, rate }: Delivery): Howl {
  // Howler decodes such an address itself, without a request that the page's security policy would refuse.
  const src = `data:audio/mpeg;base64,${btoa(String.fromCharCode(...sound))}`;
  // A clip's pitch changes with its speed, so it follows the rate only part of the way.
  return new audio.Howl({ src, format: ['mp3'], volume, rate: 1 + (rate - 1) * 0.4 });
}

async function play(audio: Audio, pack: Pack, name: string, delivery: Delivery, signal: AbortSignal): Promise<void> {
  const [start = 0, bytes = 0] = pack.clips[name] ?? [];
  const key = [delivery.language, delivery.volume, delivery.rate, name].join();
  const clip = resting.get(key) ?? decode(audio, pack.sound.subarray(start, start + bytes), delivery);
  resting.delete(key);
  const ended = new Promise((resolve) =>
    clip.once('end', resolve).once('loaderror', resolve).once('playerror', resolve),
  );
  clip.play();
  await within(LONGEST_CLIP_MS, ended, signal);
  // One that is cut off before it has loaded would still begin to play.
  if (clip.state() === 'loaded') rest(key, clip.off().stop());
  else clip.unload();
}

/** Says as much of the text as the bundled clips cover. */
export async function sayWithClips(text: string, delivery: Delivery, signal: AbortSignal): Promise<void> {
  const audio = await within(LOAD_MS, runningAudio(), signal);
  const pack = audio && (await within(LOAD_MS, loadPack(delivery.language), signal));
  if (!audio || !pack) return;
  for (const [index, sentence] of sentencesOf(text).entries()) {
    if (index > 0) await within(SENTENCE_GAP_MS / delivery.rate, new Promise(() => {}), signal);
    for (const name of readWithClips(sentence, (words) => Object.hasOwn(pack.clips, words)).clips) {
      if (signal.aborted) return;
      await play(audio, pack, name, delivery, signal);
    }
  }
}
