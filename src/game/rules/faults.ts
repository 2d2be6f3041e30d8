import * as v from 'valibot';
import type { RulesProblem } from './houseRules';
import type { MoveRefusal } from './refusal';

/** What is wrong with a record, for scripts and bug reports. Rounds and moves count from 0. */
export interface Fault {
  readonly error: string;
  readonly round?: number | undefined;
  readonly move?: number | undefined;
}

export function faultAt(what: string, round?: number, move?: number): Fault {
  const place = [round !== undefined && `round ${round}`, move !== undefined && `move ${move}`].filter(Boolean);
  return { error: place.length > 0 ? `${place.join(', ')}: ${what}` : what, round, move };
}

export function shapeFault(issue: v.BaseIssue<unknown>): Fault {
  const path = v.getDotPath(issue) ?? '';
  const [, round, move, field] = /^(?:rounds\.(\d+)\.?(?:moves\.(\d+)\.?)?)?(.*)$/.exec(path) ?? [];
  const what =
    issue.input === undefined && field
      ? `"${field}" is missing`
      : field
        ? `"${field}": ${issue.message}`
        : issue.message;
  return faultAt(what, round ? Number(round) : undefined, move ? Number(move) : undefined);
}

export function describeProblem(problem: RulesProblem): string {
  switch (problem.kind) {
    case 'players':
      return `these rules are for ${problem.fewest} to ${problem.most} players`;
    case 'arms':
      return `${problem.arms} arms are more than a double-${problem.set} set can fill`;
    case 'tiles':
      return `the hands need ${problem.needed} tiles, and the set has ${problem.size}`;
  }
}

export function describeRefusal(refusal: MoveRefusal): string {
  switch (refusal.reason) {
    case 'over':
      return 'the round is already over';
    case 'turn':
      return `it is the turn of seat ${refusal.seat}`;
    case 'opening':
      return `the round opens with ${refusal.tile.id}, played on nothing`;
    case 'mustSkip':
      return 'the seat missed its last-tile call and must skip this turn';
    case 'noSkip':
      return 'the seat has no turn to skip';
    case 'notHeld':
      return 'the seat does not hold that tile';
    case 'noPlace':
      return '"on" and "place" name no free place';
    case 'footFirst':
      return `the foot on ${refusal.needs.on.id} comes first`;
    case 'mismatch':
      return `the place on ${refusal.needs.on.id} needs a ${refusal.needs.number}`;
    case 'mustPlay':
      return `the seat can play ${refusal.tile.id}, so it must play`;
    case 'drewAlready':
      return 'the seat has already drawn this turn';
    case 'mustDraw':
      return 'the seat must draw before it passes';
    case 'emptyYard':
      return 'the yard is empty';
  }
}
