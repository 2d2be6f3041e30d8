import '../../storage/fakeStorage';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { getSession, updateSession } from '../../../src/storage/sessions';
import { clients } from '../../../src/storage/shelves';
import { useStored } from '../../../src/storage/useStored';
import { NotePanel } from '../../../src/therapy/notes/NotePanel';
import { copyText } from '../../../src/ui/copyText';
import { addSessions } from '../../storage/addSessions';
import { show } from '../../ui/input/page';

vi.mock('../../../src/ui/copyText', () => ({ copyText: vi.fn(async () => true) }));
vi.mock('../../../src/ui/input/Target', () => ({
  Target: ({ onActivate, disabled, children }) => (
    <button disabled={disabled} onClick={onActivate}>
      {children}
    </button>
  ),
}));

function Stored({ id }: { id: string }) {
  const session = useStored(() => getSession(id), [id]);
  return session && <NotePanel session={session} blocks={[]} findings={[]} standings={[]} />;
}

async function open(fields = {}) {
  const client = await clients.save({ name: 'Client A', picture: 'hen-0' });
  const startedAt = '2026-03-03T10:00:00.000Z';
  const [id] = await addSessions([{ clientId: client.id, startedAt, steps: [], minutes: 30, ...fields }]);
  const view = show(<Stored id={id} />);
  return { id, view, box: await screen.findByRole<HTMLTextAreaElement>('textbox') };
}

const button = (name: string) => screen.getByRole<HTMLButtonElement>('button', { name });
async function type(id: string, part: string, box: HTMLElement, value: string) {
  fireEvent.change(box, { target: { value } });
  await waitFor(async () => expect((await getSession(id))[part]).toBe(value));
}
const DRAFT = 'March 3, 2026. Individual session, total time 30 min.';

test('Copy gives the Objective part alone until she adds another, and then all of them under headings', async () => {
  const { id } = await open();
  fireEvent.click(button('Copy'));
  expect(copyText).toHaveBeenLastCalledWith(DRAFT);
  fireEvent.click(button('Add S, A, P'));
  await type(id, 'plan', screen.getByLabelText('Plan'), 'Keep to 30 min.');
  fireEvent.click(button('Copy'));
  expect(copyText).toHaveBeenLastCalledWith(`Objective:\n${DRAFT}\n\nPlan:\nKeep to 30 min.`);

  await updateSession(id, { minutes: 20 });
  expect((await screen.findByRole('group', { name: 'Updated from the records.' })).textContent).toMatch(
    /30 min.*20 min/,
  );
});

test.each([
  ['Take the change', 'March 3, 2026. Individual session, total time 20 min.'],
  ['Keep mine', 'March 3, 2026. Individual session in class, total time 30 min.'],
])('a change under her edit holds Copy and Print until she presses %s', async (choice, text) => {
  const { id, box } = await open();
  await type(id, 'note', box, DRAFT.replace('session', 'session in class'));
  await updateSession(id, { minutes: 20 });
  await screen.findByRole('alert');
  expect([button('Copy').disabled, button('Print').disabled]).toEqual([true, true]);
  fireEvent.click(button(choice));
  await waitFor(() => expect(button('Copy').disabled).toBe(false));
  expect([box.value, (await getSession(id)).note]).toEqual([text, text]);
});

test('a note from before drafts were kept is not called current or stale, until a fact changes', async () => {
  const { id, box, view } = await open({ note: 'Half an hour of cutting.' });
  expect([box.value, screen.queryByRole('alert'), button('Copy').disabled]).toEqual([
    'Half an hour of cutting.',
    null,
    false,
  ]);
  screen.getByText('This text has not been checked against the records.');

  await updateSession(id, { minutes: 20 });
  await waitFor(async () => expect((await getSession(id)).drafted?.unchecked).toBe(true));
  view.unmount();
  show(<Stored id={id} />);
  await screen.findByRole('alert');
  screen.getByText('This text has not been checked against the records.');
});
