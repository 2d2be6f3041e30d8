import { within } from '../../storage/within';
import { localVoices, voicesToTry } from './voices';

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

/** Each voice that stalls costs a silence, so after this many the clips take over. */
const MOST_FAILURES = 2;

const unreliable = new Set<string>();
let unlocked = false;

/** A voice that stalled before this may only have been waiting for a gesture. */
function noteUnlocked(): void {
  if (!unlocked) unreliable.clear();
  unlocked = true;
}

/** An iPad drops all speech, with no error, until some is asked for during a gesture. Call this at each one. */
export function unlockSystemVoice(language: string): void {
  const [voice] = unlocked ? [] : localVoices(language);
  if (!voice || speechSynthesis.speaking) return;
  const silence = Object.assign(new SpeechSynthesisUtterance(''), { voice, volume: 0 });
  silence.onstart = silence.onend = noteUnlocked;
  speechSynthesis.speak(silence);
  if (speechSynthesis.speaking || speechSynthesis.pending) noteUnlocked();
}

/** False when the text still needs saying. A voice that stalls or fails is not used again during this visit. */
export async function sayWithSystemVoice(text: string, delivery: Delivery, signal: AbortSignal): Promise<boolean> {
  const { language, volume, rate } = delivery;
  const voice = voicesToTry(language, delivery.voice).find(({ name }) => !unreliable.has(name));
  if (!voice || (unreliable.size >= MOST_FAILURES && voice.name !== delivery.voice)) return false;

  const wasUnlocked = unlocked;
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
  if (first === 'start') noteUnlocked();
  const last = first === 'start' ? await within(SPARE_MS + (text.length * MS_PER_LETTER) / rate, ended, signal) : first;
  signal.removeEventListener('abort', cancel);
  if (signal.aborted || last === 'end' || last === 'interrupted' || last === 'canceled') return true;
  cancel();
  // A line that was asked for just before the first gesture says nothing about its voice.
  const wasTooEarly = last === 'not-allowed' || (first !== 'start' && unlocked !== wasUnlocked);
  if (!wasTooEarly) unreliable.add(voice.name);
  return first === 'start';
}
