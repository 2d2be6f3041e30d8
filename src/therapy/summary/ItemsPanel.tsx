import { useState, type ReactNode } from 'react';
import { deleteSession } from '../../storage/deleting';
import { hasUnnamedHelp, isOwn, responseMsOf } from '../../storage/item';
import type { Session, SessionItem } from '../../storage/records/session';
import { conditionOf } from '../../storage/tally';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import type { Standing } from '../measures/goal';
import { allCues } from '../measures/totals';
import { ownName } from '../notes/headlines';
import { cuesText, itemTaskText, outcomeText, valueText } from '../wording/figureText';
import { useWriter } from '../wording/useWriter';
import { clientAddress } from '../workspace/addresses';
import { ConfirmButton } from '../workspace/ConfirmButton';
import { Panel } from '../workspace/Panel';
import { DataTable } from '../workspace/DataTable';
import { CorrectionDialog } from './CorrectionDialog';

interface ItemsProps {
  session: Session;
  items: readonly SessionItem[];
  standings: readonly Standing[];
}

export function ItemsPanel({ session, items, standings }: ItemsProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const timeText = (ms?: number): string => (ms === undefined ? '–' : valueText(writer, 'response-time', ms / 1000));
  const [open, setOpen] = useState(false);
  const [chosen, setChosen] = useState<string>();
  const item = items.find(({ id }) => id === chosen);
  const isTimed = items.some((one) => responseMsOf(one) !== undefined);
  const columns = (['item', 'outcome', 'cues', 'task', 'response'] as const)
    .filter((name) => isTimed || name !== 'response')
    .map((name) => t(`clinic.correct.${name}`));
  // She need not log the cues that she gives on her own goals.
  const cuesOf = (one: SessionItem): string =>
    isOwn(one) && allCues(one) === 0
      ? '–'
      : cuesText(writer, { cues: one.cues, unnamedHelp: Number(hasUnnamedHelp(one)) });
  const taskOf = (one: SessionItem): string =>
    isOwn(one) ? ownName(writer, conditionOf(one), standings) : itemTaskText(writer, one);
  const itemName = (index: number): string => t('clinic.correct.one', { number: index + 1 });

  return (
    <Panel wide title={t('clinic.correct.title')} hint={items.length > 0 ? t('clinic.correct.hint') : undefined}>
      <Row>
        {items.length > 0 && (
          <Target aria-expanded={open} onActivate={() => setOpen(!open)}>
            <Icon name={open ? 'up' : 'down'} />
            {t('clinic.correct.show')}
          </Target>
        )}
        <ConfirmButton
          icon="trash"
          label={t(session.home ? 'clinic.correct.deleteHome' : 'clinic.correct.delete')}
          question={t(session.home ? 'clinic.correct.deleteHomeQuestion' : 'clinic.correct.deleteQuestion')}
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
            cuesOf(one),
            taskOf(one),
            ...(isTimed ? [timeText(responseMsOf(one))] : []),
          ])}
        />
      )}
      {item && (
        <CorrectionDialog
          sessionId={session.id}
          item={item}
          title={itemName(items.indexOf(item))}
          task={taskOf(item)}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Panel>
  );
}
