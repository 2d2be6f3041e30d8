import '../../storage/fakeStorage';
import { expect, test } from 'vitest';
import { findRecord, forget, mergeIn } from '../../../src/storage/door';
import { plans } from '../../../src/storage/shelves';
import {
  addStep,
  changeStep,
  moveStep,
  removeStep,
  repeatStep,
  rowsOf,
  type Row,
  type StepEdit,
} from '../../../src/therapy/plans/stepEdits';
import { A_STEP } from '../../storage/examples';

const step = (activity: string) => ({ ...A_STEP, activity });
const shown = async () => {
  const { name, steps } = (await plans.get('plan'))!;
  return `${name}: ${steps.map(({ activity, level }) => `${activity}${level}`).join(' ')}`;
};

type Edit = (rows: Row[]) => StepEdit | { name: string };
const add: Edit = () => addStep(step('d'));

test.each<[string, Edit, Edit, string]>([
  ['a rename', add, () => ({ name: 'New' }), 'New: a2 b2 c2 d2'],
  ['a changed step', add, ([a]) => changeStep(a!, { ...a!.step, level: 5 }), 'Plan: a5 b2 c2 d2'],
  ['a removed step', add, ([, b]) => removeStep(b!.id), 'Plan: a2 c2 d2'],
  [
    'a moved step',
    ([, , c]) => changeStep(c!, { ...c!.step, level: 5 }),
    ([, b]) => moveStep(b!.id, -1),
    'Plan: b2 a2 c5',
  ],
  ['a repeated step', ([, , c]) => removeStep(c!.id), ([a]) => repeatStep(a!.id), 'Plan: a2 a2 b2'],
])('an edit and %s, each made without seeing the other, both stand', async (_, ours, theirs, result) => {
  const start = plans.stamp({ id: 'plan', clientId: 'client', name: 'Plan', steps: [...'abc'].map(step) });
  const copies = [];
  for (const edit of [ours, theirs]) {
    await forget('all');
    await mergeIn([[start]]);
    await plans.update('plan', edit(rowsOf((await plans.get('plan'))!)));
    copies.push((await findRecord('plan', 'plan'))!);
  }
  await mergeIn([copies]);
  expect(await shown()).toBe(result);
});

test('quick edits of a plan that is not stored yet all count, and a step cannot move off the end', async () => {
  const blank = { name: 'Plan', steps: [] };
  await Promise.all([...'abc'].map((activity) => plans.update('plan', addStep(step(activity)), blank)));
  const [a, , c] = rowsOf((await plans.get('plan'))!);
  await Promise.all([moveStep(a!.id, -1), moveStep(c!.id, -1)].map((edit) => plans.update('plan', edit)));
  expect(await shown()).toBe('Plan: a2 c2 b2');
});
