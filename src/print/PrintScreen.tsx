import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { findActivity } from '../activities/catalog';
import { linkedId } from '../activities/ids';
import { activityName } from '../activities/naming';
import { findWorksheet } from '../activities/sheets/worksheets';
import { goTo, useQuery } from '../ui/address';
import { Icon } from '../ui/art/Icon';
import { Target } from '../ui/input/Target';
import { Notice } from '../ui/Notice';
import { useWords } from '../words/useWords';
import { CardsPrintout, SetPrintout } from './options/CutOutPrintouts';
import { RulesPrintout } from './options/RulesPrintout';
import { WorksheetPrintout } from './options/WorksheetPrintout';
import { Picker } from './Picker';

export default function PrintScreen(): ReactNode {
  const { t } = useWords();
  const { what } = useParams<{ what?: string }>();
  const query = useQuery();
  if (!what) return <Picker />;
  if (what === 'cards') return <CardsPrintout />;
  if (what === 'set') return <SetPrintout />;
  if (what === 'rules' || what === 'score-sheet') return <RulesPrintout what={what} />;

  const id = linkedId(what, query) ?? '';
  const [activity, worksheet] = [findActivity(id), findWorksheet(id)];
  if (activity && worksheet) return <WorksheetPrintout key={id} activity={activity} worksheet={worksheet} />;
  return (
    <Notice message={activity ? t('print.noWorksheet', { name: activityName(t, id) }) : t('print.unknown')}>
      <Target onActivate={() => goTo('/print')}>
        <Icon name="print" />
        {t('print.seeAll')}
      </Target>
    </Notice>
  );
}
