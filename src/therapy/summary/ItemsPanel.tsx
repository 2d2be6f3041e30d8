import { useState, type ReactNode } from 'react';
import { deleteSession } from '../../storage/deleting';
import { hasUnnamedHelp, responseMsOf } from '../../storage/item';
import type { Session, SessionItem } from '../../storage/records/session';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { cuesText, itemTaskText, outcomeText, valueText } from '../wording/figureText';
import { useWriter } from '../wording/useWriter';
import { clientAddress } from '../workspace/addresses';
import { ConfirmButton } from '../workspace/ConfirmButton';
import { Panel } from '../workspace/Panel';
import { DataTable } from '../workspace/DataTable';
import { CorrectionDialog } from './CorrectionDialog';

export function ItemsPanel({ session, items }: { session: Session; items: readonly SessionItem[] }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const timeText = (ms?: number): string => (ms === undefined ? '–' : valueText(writer, 'response-time', ms / 1000));
  const [open, setOpen] = useState(false);
  const [chosen, setChosen] = useState<string>();
  const item = items.find(({ id }) => id === chosen);
  const columns = (['item', 'outcome', 'cues', 'task', 'response'] as const).map((name) => t(`clinic.correct.${name}`));
  const itemName = (index: number): string => t('clinic.correct.one', { number: index + 1 });

  return (
    <Panel wide title={t('clinic.correct.title')} hint={t('clinic.correct.hint')}>
      <Row>
        <Target aria-expanded={open} disabled={items.length === 0} onActivate={() => setOpen(!open)}>
          <Icon name={open ? 'up' : 'down'} />
          {t('clinic.correct.show')}
        </Target>
        <ConfirmButton
          icon="trash"
          label={t('clinic.correct.delete')}
          question={t('clinic.correct.deleteQuestion')}
          onConfirm={() =>
            deleteSession(session.id).then(
              (done) => done && goTo(clientAddress(session.clientId, 'sessions'), { replace: true }),
            )
          }
        />
      </Row>
      {open && (
        <DataTable
          label={t('clinic.correct.show')}
          columns={columns}
          rows={items.map((one, index) => [
            <Target key="correct" label={itemName(index)} onActivate={() => setChosen(one.id)}>
              <Icon name="pencil" />
              {index + 1}
            </Target>,
            outcomeText(writer, one),
            cuesText(writer, { cues: one.cues, unnamedHelp: Number(hasUnnamedHelp(one)) }),
            itemTaskText(writer, one),
            timeText(responseMsOf(one)),
          ])}
        />
      )}
      {item && (
        <CorrectionDialog
          sessionId={session.id}
          item={item}
          title={itemName(items.indexOf(item))}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Panel>
  );
}
