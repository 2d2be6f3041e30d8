import { phrase, type Phrase } from '../../words/phrase';
import type { Turn } from '../contract';
import { askedOf, cluePhrase, describeMiss, fits, tipFor } from './clues';
import { callerOf, claimants, isRace, winnersOf, type Contest, type SpyState } from './state';

const LOOK_MS = 1500;
const HANDOVER_MS = 500;

export const claimId = (seat: number): string => `claim-${seat}`;

export function playerName({ players }: Contest, seat: number): Phrase | string {
  const name = players[seat]?.name?.trim() ?? '';
  return /^\d?$/.test(name) ? phrase('iSpy.say.player', { number: seat + 1 }) : name;
}

function resultOf(state: SpyState): Phrase {
  const [first, ...others] = winnersOf(state).map((seat) => playerName(state, seat));
  if (others.length === state.players.length - 1) return phrase('iSpy.say.allWin');
  const players = others.reduce((names, name) => phrase('iSpy.say.and', { first: names, second: name }), first ?? '');
  return phrase(others.length > 0 ? 'iSpy.say.shareWin' : 'iSpy.say.wins', { players });
}

export function turn(state: SpyState): Turn {
  const { dials, clue, tiles, stage, mode, finder } = state;
  const alone = mode === 'alone';
  const seat = alone ? undefined : stage === 'call' ? callerOf(state) : finder;
  const player = playerName(state, seat ?? 0);
  const addressed = (said: Phrase): Phrase => (seat === undefined ? said : phrase('iSpy.say.to', { player, said }));
  const spy = phrase('iSpy.say.spy', { clue: cluePhrase(clue, dials.picture && !dials.once) });
  const shown = tiles.map((tile) => tile.id);
  // A number's color would turn a number clue into a color clue.
  const common = { seat, promptLook: { colored: false, face: dials.numerals ? ('numerals' as const) : undefined } };
  const question = {
    ...common,
    kind: 'choose',
    prompt: addressed(dials.once ? phrase('iSpy.say.remember') : spy),
    tip: dials.once ? spy : tipFor(clue),
    asked: askedOf(clue),
    shown,
    inMind: dials.once && stage !== 'call',
    played: { dials, shared: isRace(state) },
  } as const;

  switch (stage) {
    case 'rules':
      return { kind: 'wait', prompt: phrase('iSpy.say.raceRules'), ms: LOOK_MS };
    case 'handover':
      return { kind: 'wait', seat, prompt: phrase('iSpy.say.turn', { player }), ms: HANDOVER_MS };
    case 'call': {
      const prompt = addressed(phrase('iSpy.say.call'));
      return {
        ...question,
        prompt,
        tip: phrase('iSpy.say.tip.call'),
        asked: 'call',
        unscored: true,
        choices: shown,
        right: shown,
      };
    }
    case 'listen':
      return { ...common, kind: 'wait', prompt: addressed(spy), spokenOnly: true, inMind: true, ms: LOOK_MS };
    case 'claim': {
      const claims = claimants(state).map(claimId);
      const tooSoon = { ids: shown, reminder: phrase('iSpy.say.cornerFirst') };
      return { ...question, choices: claims, right: claims, tools: claims, tooSoon };
    }
    case 'pick':
      return { ...question, choices: shown, right: tiles.filter((tile) => fits(clue, tile)).map((tile) => tile.id) };
    case 'taken':
      return { ...common, kind: 'wait', prompt: phrase(alone ? 'iSpy.say.yours' : 'iSpy.say.takes', { player }) };
    case 'passed': {
      const that = state.missed ? describeMiss(clue, state.missed) : '';
      return { ...common, kind: 'wait', prompt: phrase('iSpy.say.miss.shown', { that }), ms: LOOK_MS };
    }
    case 'over':
      return alone
        ? { ...common, kind: 'done', prompt: spy }
        : { kind: 'done', prompt: resultOf(state), endsRun: true };
  }
}
