import { MOST_PLAYERS, FEWEST_PLAYERS, RULE_NAMES, RULE_VALUES } from '../game/rules/houseRules';
import { playerCount, readLink, withSeat, type SeatSetup, type Setup } from '../game/match/setup';
import { CHOICES, type Settings } from '../settings/schema';
import { goTo, readQuery } from '../ui/address';
import type { Phrase } from '../words/phrase';
import { INKS, PAPERS, TILE_LENGTH, type Printing } from './paper';

type LinkChanges = Readonly<Record<string, string | number | boolean | undefined>>;

/** Every choice is kept in the address, so that a link or a reload prints the same pages. */
export function changeLink(changes: LinkChanges): void {
  const query = readQuery();
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) query.delete(name);
    else query.set(name, String(value));
  }
  goTo(`${location.hash.slice(1).split('?')[0]}?${query}`, { replace: true });
}

/** The one of `values` that the link names. */
export function named<Value>(query: URLSearchParams, name: string, values: readonly Value[]): Value | undefined {
  return values.find((value) => String(value) === query.get(name)?.trim().toLowerCase());
}

/** The nearest number within the limits to the one that the link names. */
function numberNamed(query: URLSearchParams, name: string, min: number, max: number): number | undefined {
  const number = parseFloat(query.get(name) ?? '');
  return Number.isNaN(number) ? undefined : Math.min(max, Math.max(min, number));
}

export function printingIn(query: URLSearchParams, size: Settings['size']): Printing {
  return {
    paper: named(query, 'paper', PAPERS) ?? 'auto',
    ink: named(query, 'ink', INKS) ?? 'color',
    text: named(query, 'text', CHOICES.size) ?? size,
  };
}

/** An address that keeps the paper, ink and text size chosen so far. */
export function withPrinting(path: string, query: URLSearchParams): string {
  const kept = String(new URLSearchParams([...query].filter(([name]) => ['paper', 'ink', 'text'].includes(name))));
  return kept ? `${path}${path.includes('?') ? '&' : '?'}${kept}` : path;
}

/** Where Back leads: to the therapist's screen that the printout was opened from, or else to the list of printouts. */
export function wayBack(query: URLSearchParams): string {
  const back = query.get('back');
  return back?.startsWith('/therapist/') ? back : withPrinting('/print', query);
}

export function tileLengthIn(query: URLSearchParams, { text }: Printing): number {
  const { min, real, max } = TILE_LENGTH;
  return numberNamed(query, 'tile', min, max) ?? (text === 'standard' && query.get('tile') !== 'large' ? real : max);
}

/** The house rules that the link names, as `rules`, `players` and any rule by its name, or else those of `usual`. */
export function setupIn(query: URLSearchParams, usual: Setup): { setup: Setup } | { problem: Phrase } {
  const rules = query.get('rules');
  const linked = rules ? readLink(new URLSearchParams({ rules })) : { setup: usual };
  if ('problem' in linked) return linked;
  const changed = RULE_NAMES.map((name) => [name, named<unknown>(query, name, RULE_VALUES[name])]);
  const changes = {
    ...linked.setup.changes,
    ...Object.fromEntries(changed.filter(([, value]) => value !== undefined)),
  };
  const players = numberNamed(query, 'players', FEWEST_PLAYERS, MOST_PLAYERS) ?? playerCount(linked.setup);
  const seats = Array.from({ length: players }).reduce<SeatSetup[]>((all) => withSeat(all), []);
  return { setup: { version: 1, preset: linked.setup.preset, changes, seats } };
}

export function setupLink({ preset, changes, seats }: Setup): LinkChanges {
  return {
    rules: preset,
    players: seats.length,
    ...Object.fromEntries(RULE_NAMES.map((name) => [name, changes[name]])),
  };
}
