import { sayWithClips } from './clipVoice';
import { sayWithSystemVoice, type Delivery } from './systemVoice';

interface Line {
  readonly stopper: AbortController;
  readonly isLabel: boolean;
  readonly done: Promise<void>;
}

let delivery: Delivery | undefined;
let lines: Line[] = [];

/** Undefined turns speech off. */
export function setDelivery(next: Delivery | undefined): void {
  delivery = next;
  if (!next) hush();
}

function stop(which: (line: Line) => boolean): void {
  for (const line of lines.filter(which)) line.stopper.abort();
  lines = lines.filter((line) => !which(line));
}

function enqueue(text: string, how: Delivery | undefined, isLabel: boolean): Promise<void> {
  if (!how || how.volume === 0 || !text.trim()) return Promise.resolve();
  const stopper = new AbortController();
  const { signal } = stopper;
  const ahead = lines.map((line) => line.done);
  const speak = async (): Promise<void> => {
    if (ahead.length > 0) await Promise.all(ahead);
    if (!signal.aborted && !(await sayWithSystemVoice(text, how, signal))) await sayWithClips(text, how, signal);
  };
  const leave = (): void => {
    lines = lines.filter((line) => line.stopper !== stopper);
  };
  const done = speak().then(leave, leave);
  lines.push({ stopper, isLabel, done });
  return done;
}

/** Speaks, cutting off what was being said unless `queue` is set. Always settles, at once when speech is off. */
export function say(text: string, { queue = false } = {}): Promise<void> {
  stop((line) => !queue || line.isLabel);
  return enqueue(text, delivery, false);
}

/** Names a target. A new name cuts off the last name, but never a prompt. */
export function sayLabel(text: string): void {
  stop((line) => line.isLabel);
  void enqueue(text, delivery, true);
}

/** Speaks in a way that is not in force, to try it out. */
export function saySample(text: string, how: Delivery): void {
  hush();
  void enqueue(text, how, false);
}

export function hush(): void {
  stop(() => true);
}

export function isSpeaking(): boolean {
  return lines.length > 0;
}
