import { iSpy } from '../../../activities/i-spy/rules';
import { setupProblem } from '../../../game/match/setup';
import { setupOf } from '../../../session/gameDials';
import { GAME } from '../../../storage/item';
import { phrase, type Phrase } from '../../../words/phrase';
import { partsOf, talliesGoals, type GroupPlan, type Member } from './groupPlan';

const MOST_SPIES = iSpy.sharing?.mostSeats ?? 1;
const MOST_COLUMNS = 6;

function problemOnScreen(plan: GroupPlan, seats: readonly Member[]): Phrase | undefined {
  if (seats.length < 2) return phrase('groups.tooFew');
  if (!plan.spy && !plan.game) return phrase('groups.nothing');
  if (plan.spy && seats.length > MOST_SPIES) return phrase('groups.tooMany', { most: MOST_SPIES });
  // A race is claimed by hand, and its clue waits for nobody's scan or dwell.
  const races = plan.spy && plan.together === 'race';
  const leftOut = races && seats.find(({ client }) => (client.settings.input ?? 'touch') !== 'touch');
  if (leftOut) return phrase('groups.noRace', { name: leftOut.client.name });
  const game = partsOf(plan, seats)[0]?.steps.find((step) => step.activity === GAME);
  const people = seats.map(({ client, supports }) => ({ name: client.name, supports }));
  return game && setupProblem(setupOf(game, people));
}

/** Why these clients cannot start on this plan. Off the screen one will do, since the others may be absent. */
export function groupProblem(plan: GroupPlan, seats: readonly Member[]): Phrase | undefined {
  if (seats.length === 0) return phrase('groups.tooFew');
  if ((plan.kind === 'tiles' || talliesGoals(plan)) && seats.length > MOST_COLUMNS)
    return phrase('groups.tooManyColumns', { most: MOST_COLUMNS });
  if (plan.kind === 'goals' && !seats.some(({ hasOwnGoals }) => hasOwnGoals)) return phrase('groups.noGoals');
  return plan.kind === 'screen' ? problemOnScreen(plan, seats) : undefined;
}
