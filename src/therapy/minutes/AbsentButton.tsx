import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { useAbsenceDialog } from './AbsenceDialog';

export function AbsentButton({ client, day }: { client: Client; day: string }): ReactNode {
  const { t } = useWords();
  const absence = useAbsenceDialog(client, day);
  const marked = client.absences?.[day];
  return (
    <>
      <Target aria-haspopup="dialog" aria-description={client.name} onActivate={() => absence.open({ day })}>
        {marked && <Icon name="pencil" />}
        {t(marked ? `minutes.reasons.${marked.reason}` : 'minutes.absence.mark')}
      </Target>
      {absence.dialog}
    </>
  );
}
