import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { BOT_NAMES, isBotName, type Bot, type BotName } from '../src/game/bots/bot';
import { clever } from '../src/game/bots/clever/clever';
import { easy } from '../src/game/bots/easy';
import { playGame } from '../src/game/bots/selfplay';
import { steady } from '../src/game/bots/steady';
import { describeProblem, shapeFault } from '../src/game/rules/faults';
import { isPresetName, PRESET_NAMES, presetRules, rulesProblem, type Rules } from '../src/game/rules/houseRules';
import { RulesSchema, toRecord } from '../src/game/rules/record';
import { seededRandom } from '../src/tiles/random';
import { printLine, runScript } from './command-line';

const USAGE = 'Usage: npm run -s selfplay -- --rules tin --players steady,easy --games 100 --seed 1';
const BOTS: Record<BotName, Bot> = { easy, steady, clever };

function readBot(name: string): BotName {
  if (isBotName(name)) return name;
  throw new Error(`--players: "${name}" is not a bot. Choose from ${BOT_NAMES.join(', ')}.`);
}

function readRulesObject(text: string): Rules {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Error(`--rules: give one of ${PRESET_NAMES.join(', ')}, or a whole rules object as JSON.`);
  }
  const parsed = v.safeParse(RulesSchema, data);
  if (parsed.success) return parsed.output;
  throw new Error(`--rules: ${shapeFault(parsed.issues[0]).error}`);
}

function readRules(text: string, players: number): Rules {
  const preset = isPresetName(text) ? text : undefined;
  const rules = preset ? presetRules(preset, players) : readRulesObject(text);
  const problem = rulesProblem(rules, players, preset);
  if (problem) throw new Error(`--rules: ${describeProblem(problem)}.`);
  return rules;
}

function readWhole(option: string, text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new Error(`--${option}: "${text}" is not a whole number of 0 or more.`);
}

await runScript(USAGE, async () => {
  const { values } = parseArgs({
    options: {
      rules: { type: 'string', default: 'tin' },
      players: { type: 'string', default: 'steady,easy' },
      games: { type: 'string', default: '1' },
      seed: { type: 'string', default: '1' },
    },
  });
  const names = values.players.split(',').map((name) => readBot(name.trim()));
  const rules = readRules(values.rules, names.length);
  const games = readWhole('games', values.games);
  const seeds = seededRandom(readWhole('seed', values.seed));
  const players = names.map((bot, seat) => ({ name: `Player ${seat + 1}`, bot }));
  const bots = names.map((name) => BOTS[name]);

  for (let played = 0; played < games; played++) {
    await printLine(toRecord(playGame({ rules, players }, bots, seeds.int(0, 2 ** 31 - 1))));
  }
});
