import type { ColorNameState } from '../../src/activities/colors/color-names/state';
import { ADD, DONE, type GiveState } from '../../src/activities/counting/counting-out/give';
import type { Face } from '../../src/activities/errands/faces';
import { MILESTONES, milestonesOf, type Milestone, type MilestoneId } from '../../src/path/milestones';
import { DEFAULT_PALETTE } from '../../src/tiles/colors';
import { pipSpots } from '../../src/tiles/pips';
import type { Random } from '../../src/tiles/random';
import type { Child, Tapping } from './playing';

// None of these has a rating. Each knows a thing outright or does not, and guesses on the real board when it does not.

const knowing: Tapping = (turn) => turn.right[0] as string;
const guessing =
  (random: Random): Tapping =>
  (_, offered) =>
    random.pick(offered);

export const tappingAtRandom =
  (random: Random): Child =>
  () =>
    guessing(random);

/** `place` runs from 0 for the first choice to 1 for the last. */
export const tappingOnePlace =
  (place: number): Child =>
  () =>
  (_, offered) =>
    offered[Math.round(place * (offered.length - 1))] as string;

export const knowingOnly =
  (known: readonly Milestone[], random: Random): Child =>
  (milestone) =>
    known.includes(milestone) ? knowing : guessing(random);

/** Every face in a board's state, wherever the board keeps it. */
function facesIn(state: unknown): Face[] {
  if (typeof state !== 'object' || state === null) return [];
  if ('supply' in state && 'wanted' in state)
    return [{ pips: (state.supply as Face['pips']).slice(0, state.wanted as number) }];
  return 'pips' in state ? [state as Face] : Object.values(state).flatMap(facesIn);
}

/** Whether a face is a die's, even out of place or mirrored, or has its number's own color. */
function tellsItsNumber({ pips }: Face): boolean {
  const distances = (spots: readonly (readonly [number, number])[]): number[] => {
    const all = spots
      .flatMap(([x, y], at) => spots.slice(0, at).map(([u, v]) => Math.hypot(x - u, y - v)))
      .sort((a, b) => a - b);
    return all.map((distance) => distance / (all.at(-1) ?? 1));
  };
  const usual = distances(pipSpots(pips.length));
  const isDie = distances(pips.map(({ x, y }) => [x, y])).every(
    (distance, at) => Math.abs(distance - (usual[at] ?? 0)) < 0.05,
  );
  return isDie || pips.every(({ color }) => color === pips.length);
}

/** Cannot count, but names any face that looks like a die's or has its own color, and can do all the other strands. */
export const knowingDice =
  (random: Random): Child =>
  ({ strand }) =>
  (turn, offered, run) => {
    const wanted = Number(/\d+$/.exec(turn.asked)?.[0]);
    const sees = facesIn(run.board.state).some(
      (face) => !face.covered && face.pips.length === wanted && tellsItsNumber(face),
    );
    return (strand !== 'counting-out' || sees ? knowing : guessing(random))(turn, offered, run);
  };

/** Gives the numbers up to `top`, and for any larger one a handful of one to three more. */
export const givingUpTo =
  (top: number, random: Random): Child =>
  () => {
    const handful = top + random.int(1, 3);
    return (turn, offered, run) => {
      const { wanted, given, misses } = run.board.state as GiveState;
      return wanted <= top || misses > 0 ? knowing(turn, offered, run) : given < handful ? ADD : DONE;
    };
  };

const SLIP = 0.1;

/** Has each milestone after three to ten boards of it, counted once she has the one before, and then slips one item in ten. */
export function learningSteadily(random: Random): Child {
  const needs = new Map<MilestoneId | undefined, number>(MILESTONES.map(({ id }) => [id, random.int(3, 10)]));
  return ({ id, strand, place }) => {
    const need = needs.get(id) ?? 0;
    if (need > 0) {
      if (!needs.get(milestonesOf(strand)[place - 1]?.id)) needs.set(id, need - 1);
      return guessing(random);
    }
    let item = -1;
    let slips = false;
    return (turn, offered, run) => {
      if (item !== run.items.length) [item, slips] = [run.items.length, random.float() < SLIP];
      const wrong = offered.filter((choice) => !turn.right.includes(choice));
      slips &&= run.open.responses.every(({ right }) => right);
      return slips && wrong.length > 0 ? random.pick(wrong) : knowing(turn, offered, run);
    };
  };
}

const [RED, GREEN] = (['red', 'green'] as const).map((color) => DEFAULT_PALETTE.indexOf(color) + 1);

/** The same child, but any choice that differs from the right one only by red for green looks right too. */
export const mixingRedAndGreen =
  (child: Child, random: Random): Child =>
  (milestone) => {
    const tap = child(milestone);
    if (milestone.strand !== 'color-names') return tap;
    return (turn, offered, run) => {
      const { options } = run.board.state as ColorNameState;
      const look = (id: string): string | undefined =>
        options
          .find((option) => option.id === id)
          ?.colors.map((color) => (color === GREEN ? RED : color))
          .sort()
          .join();
      const meant = tap(turn, offered, run);
      return random.pick(offered.filter((id) => look(id) === look(meant)));
    };
  };
