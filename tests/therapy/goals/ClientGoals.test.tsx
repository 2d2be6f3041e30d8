import '../../storage/fakeStorage';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { ownGoal, ownItem } from '../../../src/storage/ownGoal';
import { clients, goals } from '../../../src/storage/shelves';
import { ClientGoals } from '../../../src/therapy/goals/ClientGoals';
import { goalProgress } from '../../../src/therapy/measures/goal';
import { show } from '../../ui/input/page';
import { sessionOn } from '../records';

vi.mock('../../../src/ui/input/Target', () => ({
  Target: ({ onActivate, children }) => <button onClick={onActivate}>{children}</button>,
}));
vi.mock('../../../src/therapy/goals/GoalPanel', () => ({ GoalPanel: ({ children }) => children }));

test.each([
  ['Will zip a coat with minimal assistance', { measure: 'own-assistance', criterion: 2 }, true],
  ['Will sit for 5 minutes', { measure: 'own-time', criterion: 300 }, true],
  ['Will copy letters with 80% accuracy', { measure: 'accuracy', criterion: 80 }, false],
])('“%s” is still offered its criterion once it has been tallied as trials', async (wording, parts, leavesTrials) => {
  const client = await clients.save({ name: 'Client A', picture: 'hen-0' });
  const goal = await goals.save({ ...ownGoal('g', wording), clientId: client.id });
  const trial = ownItem(goal, 'right', { id: 'one', runId: 'run', index: 0, time: '2026-03-03T10:00:00.000Z' });
  const progress = goalProgress(goal, [sessionOn(3, [trial]), sessionOn(4, [trial])]);
  show(<ClientGoals client={client} tracked={[{ goal, progress }]} />);
  const accept = await screen.findByRole('button', { name: 'Use this' });
  expect(screen.queryByText(/The trials of 2 sessions are kept, but will no longer count/) !== null).toBe(leavesTrials);
  fireEvent.click(accept);
  await waitFor(async () => expect(await goals.get('g')).toMatchObject(parts));
});
