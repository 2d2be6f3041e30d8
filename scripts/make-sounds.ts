// Synthesizes the sound effects into src/assets/sounds. Needs sox.
import { mkdirSync, writeFileSync } from 'node:fs';
import { sox } from './run-tool';

const RATE = 22_050;
const FOLDER = new URL('../src/assets/sounds/', import.meta.url);

/** The air pressure at a time in seconds. */
type Wave = (time: number) => number;

const sine = (hertz: number, time: number): number => Math.sin(2 * Math.PI * hertz * time);

function mix(...parts: (readonly [start: number, level: number, wave: Wave])[]): Wave {
  return (time) =>
    parts.reduce((sum, [start, level, wave]) => sum + (time < start ? 0 : level * wave(time - start)), 0);
}

/** Something struck rings at a few pitches, and the higher ones die first. */
function struck(hertz: number, overtones: readonly number[], ring: number, attack: number): Wave {
  return (time) =>
    Math.min(1, time / attack) *
    overtones.reduce((sum, ratio) => sum + (sine(hertz * ratio, time) * Math.exp((-time * ratio) / ring)) / ratio, 0);
}

const wood = (hertz: number): Wave => struck(hertz, [1, 1.58, 2.76, 4.1], 0.022, 0.0015);
const bar = (hertz: number): Wave => struck(hertz, [1, 2, 4], 0.22, 0.012);

/** A buzz that jumps up in pitch and falls, through a throat that favors 900 Hz. */
function bok(hertz: number, length: number): Wave {
  return (time) => {
    if (time > length) return 0;
    const share = time / length;
    const cycles = hertz * (time - (0.22 * length * Math.cos(Math.PI * share)) / Math.PI);
    const harmonics = [1, 2, 3, 4, 5, 6].map((n) => sine(n, cycles) / (1 + ((n * hertz - 900) / 450) ** 2));
    return Math.sin(Math.PI * share ** 0.6) * harmonics.reduce((a, b) => a + b);
  };
}

const SOUNDS: Record<string, { seconds: number; peak: number; wave: Wave }> = {
  clack: { seconds: 0.16, peak: 0.4, wave: mix([0, 1, wood(820)], [0.028, 0.3, wood(960)]) },
  chime: { seconds: 1, peak: 0.3, wave: mix([0, 0.8, bar(659.3)], [0.11, 1, bar(880)]) },
  cluck: {
    seconds: 0.62,
    peak: 0.3,
    wave: mix([0, 0.7, bok(330, 0.08)], [0.15, 0.7, bok(345, 0.08)], [0.32, 1, bok(440, 0.24)]),
  },
  topple: {
    seconds: 0.7,
    peak: 0.35,
    wave: mix(
      ...[0, 0.11, 0.2, 0.275, 0.34, 0.395, 0.445, 0.49].map(
        (start, index) => [start, 0.6 + 0.05 * index, wood(900 - 25 * index + 70 * (index % 2))] as const,
      ),
    ),
  },
  finish: {
    seconds: 1.6,
    peak: 0.32,
    wave: mix([0, 0.7, bar(523.3)], [0.15, 0.7, bar(659.3)], [0.3, 0.8, bar(784)], [0.52, 1, bar(1046.5)]),
  },
};

mkdirSync(FOLDER, { recursive: true });
for (const [name, { seconds, peak, wave }] of Object.entries(SOUNDS)) {
  const samples = Float32Array.from({ length: Math.round(seconds * RATE) }, (_, index) => wave(index / RATE));
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const faded = samples.map((sample, index) => (sample / loudest) * peak * Math.min(1, (samples.length - index) / 600));
  const mp3 = sox(`-t f32 -r ${RATE} -c 1 - -t mp3 -C 48 -`.split(' '), new Uint8Array(faded.buffer));
  writeFileSync(new URL(`${name}.mp3`, FOLDER), mp3);
  console.log(`${name}.mp3: ${mp3.length} bytes`);
}
