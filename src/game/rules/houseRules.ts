const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, n) => from + n);

/** Every house rule, with the values that it can take. */
export const RULE_VALUES = {
  set: [6, 9, 12],
  hand: range(3, 21),
  arms: [4, 6, 8],
  opening: ['highest', 'descending'],
  foot: ['strict', 'short', 'friendly'],
  drawnTile: ['may', 'must'],
  scoring: ['pips', 'tiles'],
  blankPenalty: [0, 25, 50],
  lastTileCall: [false, true],
  rounds: range(1, 13),
} as const;

export type Rules = { readonly [Name in keyof typeof RULE_VALUES]: (typeof RULE_VALUES)[Name][number] };

export const RULE_NAMES = Object.keys(RULE_VALUES) as (keyof Rules)[];

export const PRESET_NAMES = ['family', 'tin', 'classic', 'quick', 'big'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 8;

interface Preset extends Omit<Rules, 'hand' | 'lastTileCall'> {
  readonly mostPlayers: number;
  readonly hand: (players: number) => number;
}

const PRESETS: Record<PresetName, Preset> = {
  family: {
    mostPlayers: 6,
    set: 6,
    hand: (players) => (players === 2 ? 7 : players === 6 ? 4 : 5),
    arms: 4,
    opening: 'highest',
    foot: 'friendly',
    drawnTile: 'must',
    scoring: 'tiles',
    blankPenalty: 0,
    rounds: 3,
  },
  tin: {
    mostPlayers: 6,
    set: 9,
    hand: (players) => (players === 2 ? 9 : 7),
    arms: 8,
    opening: 'highest',
    foot: 'strict',
    drawnTile: 'may',
    scoring: 'pips',
    blankPenalty: 25,
    rounds: 10,
  },
  classic: {
    mostPlayers: 6,
    set: 9,
    hand: () => 7,
    arms: 6,
    opening: 'descending',
    foot: 'strict',
    drawnTile: 'must',
    scoring: 'pips',
    blankPenalty: 50,
    rounds: 10,
  },
  quick: {
    mostPlayers: 4,
    set: 6,
    hand: () => 5,
    arms: 4,
    opening: 'descending',
    foot: 'strict',
    drawnTile: 'may',
    scoring: 'pips',
    blankPenalty: 0,
    rounds: 7,
  },
  big: {
    mostPlayers: 8,
    set: 12,
    hand: (players) => (players <= 6 ? 11 : 9),
    arms: 6,
    opening: 'descending',
    foot: 'strict',
    drawnTile: 'must',
    scoring: 'pips',
    blankPenalty: 50,
    rounds: 13,
  },
};

export function isPresetName(name: string): name is PresetName {
  return (PRESET_NAMES as readonly string[]).includes(name);
}

export function presetRules(name: PresetName, players: number): Rules {
  const { set, hand, arms, opening, foot, drawnTile, scoring, blankPenalty, rounds } = PRESETS[name];
  return {
    set,
    hand: hand(players),
    arms,
    opening,
    foot,
    drawnTile,
    scoring,
    blankPenalty,
    lastTileCall: false,
    rounds,
  };
}

export function mostPlayers(preset?: PresetName): number {
  return preset ? PRESETS[preset].mostPlayers : MOST_PLAYERS;
}

export function setSize(top: number): number {
  return ((top + 1) * (top + 2)) / 2;
}

export type RulesProblem =
  | { readonly kind: 'players'; readonly fewest: number; readonly most: number }
  | { readonly kind: 'arms'; readonly arms: number; readonly set: number }
  | { readonly kind: 'tiles'; readonly needed: number; readonly size: number };

/** Why no game can be played by these rules. Name the preset that they build on to hold them to its players. */
export function rulesProblem(rules: Rules, players: number, preset?: PresetName): RulesProblem | undefined {
  const most = mostPlayers(preset);
  if (players < FEWEST_PLAYERS || players > most) return { kind: 'players', fewest: FEWEST_PLAYERS, most };
  if (rules.arms > rules.set) return { kind: 'arms', arms: rules.arms, set: rules.set };
  const [needed, size] = [rules.hand * players, setSize(rules.set)];
  return needed > size ? { kind: 'tiles', needed, size } : undefined;
}
