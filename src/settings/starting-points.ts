import type { SettingsChanges } from './schema';

/** Each sets several things at once. They are a place to start from, and say nothing about a person. */
export const STARTING_POINTS = {
  youngChild: {
    size: 'large',
    look: 'playful',
    speech: 'on',
    maxTiles: 6,
    cueDelay: 10,
    repeatTime: 0.5,
    firstLevel: 'easiest',
  },
  lowVision: { size: 'huge', theme: 'contrast', face: 'both', speech: 'on' },
  tremor: { size: 'large', holdTime: 0.2, repeatTime: 1, smoothing: 0.2 },
  oneSwitch: { input: 'one-switch', scanTime: 2, repeatTime: 0.5, maxTiles: 8 },
  calm: { motion: 'none', effects: 'off', celebrate: 'off', speechVolume: 60 },
  olderAdult: { size: 'large', look: 'plain', speechRate: 0.9, advance: 'tap', firstLevel: 'adult' },
  cvi: {
    size: 'huge',
    theme: 'contrast',
    look: 'plain',
    brightPips: 'yellow',
    highlight: 'red',
    maxTiles: 3,
    lookTime: 8,
    celebrate: 'off',
    effects: 'off',
  },
} as const satisfies Record<string, SettingsChanges>;

export type StartingPoint = keyof typeof STARTING_POINTS;

export const STARTING_POINT_NAMES = Object.keys(STARTING_POINTS) as StartingPoint[];
