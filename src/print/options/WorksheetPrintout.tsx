import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Activity } from '../../activities/contract';
import { activityName, levelName } from '../../activities/naming';
import { filedLevel, fitGrade, nearestGrade } from '../../activities/run/grade';
import type { Grade } from '../../activities/run/run';
import { GradeForm } from '../../activities/runner/GradeForm';
import type { Worksheet } from '../../activities/sheets/worksheet';
import { useSettings } from '../../settings/context';
import { seedFrom } from '../../storage/id';
import { useQuery } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Dialog } from '../../ui/Dialog';
import { Options, Toggle } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { dealProblems, limitsOnPaper } from '../dealProblems';
import { changeLink, named } from '../link';
import { WorksheetPages } from '../pages/WorksheetPages';
import { Printout, usePrinting } from '../Printout';

const PAGE_COUNTS = [1, 2, 3, 4, 5];
const SHARE_OF_PROBLEMS = { standard: 1, large: 0.65, huge: 0.4 };

const numbered = (values: readonly number[]): { value: number; label: string }[] =>
  values.map((value) => ({ value, label: String(value) }));

/** The link's seed. A link without a seed is given a new seed, so that the link prints the same sheet again. */
function useSeed(query: URLSearchParams): number {
  const written = query.get('seed');
  const seed = useMemo(() => seedFrom(written), [written]);
  useEffect(() => {
    if (written !== String(seed)) changeLink({ seed });
  }, [written, seed]);
  return seed;
}

export function WorksheetPrintout({ activity, worksheet }: { activity: Activity; worksheet: Worksheet }): ReactNode {
  const { t } = useWords();
  const { maxTiles } = useSettings();
  const query = useQuery();
  const { ink, text } = usePrinting();
  const [adjusting, setAdjusting] = useState(false);
  const seed = useSeed(query);

  const toColorIn = ink === 'black' && Boolean(activity.needsColor);
  const limits = limitsOnPaper(text, ink === 'color' || toColorIn, maxTiles);
  const grade = nearestGrade(activity, Number(query.get('level')), Object.fromEntries(query));
  const { dials, fitted } = fitGrade(activity, grade, limits);
  const pages = named(query, 'pages', PAGE_COUNTS) ?? 1;
  const withKey = query.get('key') !== 'off';
  const perPage = Math.max(1, Math.round(worksheet.perPage(dials) * SHARE_OF_PROBLEMS[text]));

  const { level } = grade;
  const title = activityName(t, activity.id);
  const sheet = {
    title,
    how: t(worksheet.how(dials)),
    caption: t(filedLevel(activity, grade, dials) ? 'print.sheet.caption' : 'print.sheet.captionAdjusted', {
      level,
      seed,
    }),
    worksheet,
    problems: dealProblems(activity, seed, grade, limits, pages * perPage),
    perPage,
    colorInUpTo: toColorIn ? Number(dials.range ?? 9) : undefined,
  };

  function regrade({ level, changes }: Grade): void {
    changeLink({ level, ...Object.fromEntries(Object.keys(activity.dials).map((dial) => [dial, changes?.[dial]])) });
  }

  const close = (): void => setAdjusting(false);
  const options = (
    <>
      <Options
        label={t('print.sheet.level', { name: levelName(t, activity.id, level) })}
        value={level}
        options={numbered(activity.levels.map((_, at) => at + 1))}
        onChange={(value) => regrade({ level: value })}
      />
      {fitted && <p>{t('print.sheet.fitted')}</p>}
      <Row>
        <Target onActivate={() => changeLink({ seed: seedFrom() })}>
          <Icon name="again" />
          {t('print.sheet.fresh')}
        </Target>
        <Target onActivate={() => setAdjusting(true)}>
          <Icon name="dials" />
          {t('print.sheet.adjust')}
        </Target>
      </Row>
      <Options
        label={t('print.sheet.pages')}
        value={pages}
        options={numbered(PAGE_COUNTS)}
        onChange={(value) => changeLink({ pages: value })}
      />
      <Toggle
        label={t('print.sheet.key')}
        on={withKey}
        onChange={(on) => changeLink({ key: on ? undefined : 'off' })}
      />
      {adjusting && (
        <Dialog
          wide
          title={title}
          onClose={close}
          actions={
            <Target look="accent" onActivate={close}>
              {t('common.done')}
            </Target>
          }
        >
          <GradeForm activity={activity} grade={grade} onChange={regrade} />
        </Dialog>
      )}
    </>
  );
  return (
    <Printout title={title} options={options} toColorIn={toColorIn}>
      <WorksheetPages {...sheet} answers={false} />
      {withKey && <WorksheetPages {...sheet} answers />}
    </Printout>
  );
}
