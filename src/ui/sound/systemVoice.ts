import { within } from './within';

export interface Delivery {
  readonly language: string;
  /** As in the settings: a voice's name, `auto` or `clips`. */
  readonly voice: string;
  readonly volume: number;
  readonly rate: number;
}

const START_MS = 2000;
const SPARE_MS = 2000;
const MS_PER_LETTER = 130;

/** Apple's joke voices, which are local and sort first. */
const NOVELTY =
  /^(albert|bad news|bahh|bells|boing|bubbles|cellos|good news|jester|organ|superstar|trinoids|whisper|wobble|zarvox)/i;

const unreliable = new Set<string>();

/** Never a network voice, which would send the words to its maker. The likeliest comes first. */
export function localVoices(language: string): SpeechSynthesisVoice[] {
  const rank = (voice: SpeechSynthesisVoice): number =>
    Number(voice.default) * 2 + Number(navigator.languages.includes(voice.lang));
  return (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter(({ localService, lang }) => localService && lang.toLowerCase().split(/[-_]/)[0] === language)
    .filter(({ name }) => !NOVELTY.test(name))
    .sort((a, b) => rank(b) - rank(a));
}

/** Safari speaks later only if it has once been asked to during a touch. */
export function unlockSystemVoice(language: string): void {
  const [voice] = localVoices(language);
  if (voice && 'webkitConvertPointFromNodeToPage' in window && !speechSynthesis.speaking)
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(''), { voice, volume: 0 }));
}

/** False when the text still needs saying. A voice that stalls or fails is not used again during this visit. */
export async function sayWithSystemVoice(text: string, delivery: Delivery, signal: AbortSignal): Promise<boolean> {
  const { language, volume, rate } = delivery;
  const voices = delivery.voice === 'clips' ? [] : localVoices(language);
  const voice = voices.find(({ name }) => name === delivery.voice) ?? voices[0];
  if (!voice || unreliable.has(voice.name)) return false;

  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, volume, rate });
  const ended = new Promise<string>((resolve) => {
    utterance.onend = () => resolve('end');
    utterance.onerror = ({ error }) => resolve(error);
  });
  const started = new Promise<string>((resolve) => (utterance.onstart = () => resolve('start')));
  const cancel = (): void => speechSynthesis.cancel();
  signal.addEventListener('abort', cancel);
  speechSynthesis.resume();
  speechSynthesis.speak(utterance);

  const first = await within(START_MS, Promise.race([started, ended]), signal);
  const last = first === 'start' ? await within(SPARE_MS + (text.length * MS_PER_LETTER) / rate, ended, signal) : first;
  signal.removeEventListener('abort', cancel);
  if (signal.aborted || last === 'end' || last === 'interrupted' || last === 'canceled') return true;
  cancel();
  // Before the first touch a browser refuses or ignores any voice.
  if (last !== 'not-allowed' && navigator.userActivation?.hasBeenActive !== false) unreliable.add(voice.name);
  return first === 'start';
}
