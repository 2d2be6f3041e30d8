import '../../storage/fakeStorage';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { ownGoal, ownItem, type OwnScore } from '../../../src/storage/ownGoal';
import { getSession } from '../../../src/storage/sessions';
import { clients } from '../../../src/storage/shelves';
import { briefResults } from '../../../src/therapy/measures/conditions';
import { totalsOf } from '../../../src/therapy/measures/totals';
import { CorrectionDialog } from '../../../src/therapy/summary/CorrectionDialog';
import { resultText } from '../../../src/therapy/wording/figureText';
import { addSessions } from '../../storage/addSessions';
import { show } from '../../ui/input/page';
import { english, sessionOn } from '../records';

vi.mock('../../../src/ui/input/Target', () => ({
  Target: ({ onActivate, disabled, children }) => (
    <button disabled={disabled} onClick={onActivate}>
      {children}
    </button>
  ),
}));
vi.mock('../../../src/ui/Dialog', () => ({
  Dialog: ({ children, actions }) => (
    <div>
      {children}
      {actions}
    </div>
  ),
}));

const time = '2026-03-03T10:00:00.000Z';
const scored = (score: OwnScore, changes = {}) => ({
  ...ownItem(ownGoal('g', 'Handwriting'), score, { id: 'one', runId: 'run', index: 0, time }),
  ...changes,
});
const press = (name: string) => () => fireEvent.click(screen.getByRole('button', { name }));
const type = (label: string, value: string) => () =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

async function open(item) {
  const client = await clients.save({ name: 'Client A', picture: 'hen-0' });
  const [id] = await addSessions([{ clientId: client.id, startedAt: time, steps: [], items: [item] }]);
  const onClose = vi.fn();
  show(<CorrectionDialog sessionId={id} item={item} title="Item" task="Handwriting" onClose={onClose} />);
  return { id, onClose };
}

const UNSTOPPED = { result: 'unfinished', value: undefined, durationMs: 300_000 };

test.each([
  ['1 of 1 right without a cue (100%)', scored('cued'), press('Right')],
  ['count 7', scored({ measure: 'own-count', value: 2 }), type('Count', '7')],
  ['1 min 30 s', scored({ measure: 'own-time', value: 2 }), type('Time (seconds)', '90')],
  ['maximal assistance', scored({ measure: 'own-assistance', value: 2 }), press('maximal')],
  ['5 min', scored({ measure: 'own-time', value: 0 }, UNSTOPPED), press('Keep the time on the clock: 5 min')],
])('an item of her own goal is corrected to %s', async (figure, item, correct) => {
  const { id, onClose } = await open(item);
  correct();
  press('Save')();
  await waitFor(() => expect(onClose).toHaveBeenCalled());
  expect(resultText(english, totalsOf((await getSession(id)).tallies))).toBe(figure);
});

test('cues that no try followed cannot be given an outcome', async () => {
  await open(scored('right', { result: 'unfinished' }));
  expect(screen.getAllByRole('button').map(({ textContent }) => textContent)).toEqual([
    'Count this item',
    'Cancel',
    'Save',
  ]);
});

test('her own goal is never listed as the path’s work', () => {
  const session = sessionOn(10, [scored('right')], { steps: [{ activity: 'own' }, { activity: 'path' }] });
  expect(briefResults(session).map(({ activity }) => activity)).toEqual(['own:g']);
});
