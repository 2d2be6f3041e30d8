import { fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { SeatDialog } from '../../../src/game/screens/setup/SeatDialog';
import { show, usePretendPage } from '../../ui/input/page';

usePretendPage();

test('sending a seat’s name closes its dialog, as Done does', () => {
  const onClose = vi.fn();
  show(
    <SeatDialog
      seat={{ name: 'Ana', supports: {} }}
      usualName="Player 1"
      usualHand="open"
      peopleOnly={false}
      hasHub={false}
      players={[]}
      onChange={() => {}}
      onRemove={undefined}
      onClose={onClose}
    />,
  );
  fireEvent.submit(screen.getByLabelText<HTMLInputElement>('Name').form!);
  expect(onClose).toHaveBeenCalledOnce();
});
