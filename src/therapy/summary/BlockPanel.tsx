import { useState, type ReactNode } from 'react';
import { findActivity } from '../../activities/catalog';
import type { Activity } from '../../activities/contract';
import { mixedPair } from '../../children/grown-ups/wording';
import { ownLevel } from '../../session/steps';
import { GAME } from '../../storage/item';
import type { Client } from '../../storage/records/client';
import { VALUE_NAMES } from '../../storage/measures';
import { CUE_KINDS } from '../../storage/tally';
import { Toggle } from '../../ui/fields/Options';
import { useWords } from '../../words/useWords';
import { phrase } from '../../words/phrase';
import { setLevel } from '../workspace/setLevel';
import { SearchFigures } from '../charts/SearchPanel';
import type { Block } from '../measures/blocks';
import type { Totals } from '../measures/totals';
import { cuesText, measureName, resultText, valueText } from '../wording/figureText';
import { levelText, taskName } from '../wording/names';
import { comparedName, errorKindTexts, skillValueText } from '../wording/skillText';
import { useWriter } from '../wording/useWriter';
import type { Writer } from '../wording/writer';
import { Aside, Panel } from '../workspace/Panel';
import { DataTable } from '../workspace/DataTable';

/** Each figure under its name. A figure that does not apply is left out. */
function figuresOf(writer: Writer, totals: Totals, block: Block, when: 'now' | 'before'): Map<string, string | number> {
  const { t } = writer;
  const { search, activity } = block;
  const figures = new Map<string, string | number>();
  if (totals.accuracy !== undefined) {
    const percent = valueText(writer, 'accuracy', totals.accuracy);
    figures.set(
      t('clinic.outcomes.independent'),
      t('clinic.goal.fraction', { part: totals.independent, whole: totals.scored, percent }),
    );
    figures.set(t('clinic.outcomes.cued'), totals.cued).set(t('clinic.outcomes.missed'), totals.missed);
  }
  for (const compared of block.figures) {
    const figure = compared[when];
    if (figure) figures.set(comparedName(writer, compared), skillValueText(writer, figure.measure, figure));
  }
  if (search) figures.set(t('clinic.summary.wrongPicks'), totals.wrongPicks);
  if (totals.measured > 0)
    figures.set(t(activity === GAME ? 'clinic.summary.turns' : 'clinic.summary.trials'), totals.measured);
  if (totals.skipped > 0) figures.set(t('clinic.uncounted.skipped'), totals.skipped);
  for (const name of VALUE_NAMES) {
    const figure = totals.values[name];
    if (figure) figures.set(t(`clinic.measures.${name}.name`), valueText(writer, name, figure.value));
  }
  for (const { timing, seconds } of totals.responseTimes)
    figures.set(measureName(writer, 'response-time', timing), valueText(writer, 'response-time', seconds));
  if (totals.counted + totals.skipped > 0)
    for (const kind of CUE_KINDS) figures.set(t(`clinic.cueNames.${kind}`), totals.cues[kind]);
  if (totals.unnamedHelp > 0) figures.set(t('clinic.cueNames.unnamed'), totals.unnamedHelp);
  if (totals.unfinished.items > 0) {
    figures.set(t('clinic.uncounted.unfinished'), totals.unfinished.items);
    figures.set(t('clinic.summary.unfinishedCues'), cuesText(writer, totals.unfinished));
  }
  if (totals.guesses > 0) figures.set(t('clinic.uncounted.guess'), totals.guesses);
  if (totals.excluded > 0) figures.set(t('clinic.uncounted.excluded'), totals.excluded);
  return figures;
}

function NextLevel({ client, activity, level }: { client: Client; activity: Activity; level: number }): ReactNode {
  const { t } = useWords();
  const current = ownLevel(activity, client);
  const [before] = useState(current);
  if (before === level) return null;
  return (
    <Toggle
      label={t('clinic.summary.keepLevel', { level })}
      on={current === level}
      onChange={(on) => setLevel(client.id, activity.id, on ? level : before)}
    />
  );
}

interface BlockPanelProps {
  client: Client;
  block: Block;
  final: boolean;
  home: boolean | undefined;
}

/** A block's numbers beside last time's. `final` marks the level that its activity ended on. */
export function BlockPanel({ client, block, final, home }: BlockPanelProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const { text } = useWords();
  const { last, errors, level } = block;
  const activity = findActivity(block.activity);
  const before = last && figuresOf(writer, last.totals, block, 'before');
  const offLevel = level === null ? 'clinic.task.otherDials' : 'clinic.task.noLevel';
  const nowHeading = t(home ? 'clinic.summary.nowAtHome' : 'clinic.summary.now');
  const lastHeading = last && [
    writer.day(last.day, 'short'),
    !last.same && t(last.level === null ? offLevel : 'clinic.task.level', { level: last.level }),
  ];
  const mistakes = [
    ...errorKindTexts(writer, errors.kinds),
    ...errors.confusions.map((one) => `${text(phrase('clinic.summary.confused', mixedPair(one)))} (${one.count})`),
  ];
  // A row of zeros says nothing, unless last time's was not one.
  const rows = [...figuresOf(writer, block.totals, block, 'now')]
    .filter(([name, figure]) => figure !== 0 || before?.get(name))
    .map(([name, figure]) => [name, <strong key="now">{figure}</strong>, ...(before ? [before.get(name) ?? '–'] : [])]);
  const chosen = block.chosen.filter(({ totals }) => totals.counted > 0);

  return (
    <Panel
      wide={chosen.length > 0}
      title={taskName(writer, block)}
      hint={[levelText(writer, block), block.ms >= 500 && writer.duration(block.ms)].filter(Boolean).join(', ')}
    >
      {rows.length > 0 && (
        <DataTable
          label={taskName(writer, block)}
          columns={[
            t('clinic.goalForm.measure'),
            nowHeading,
            ...(lastHeading ? [lastHeading.filter(Boolean).join(', ')] : []),
          ]}
          rows={rows}
        />
      )}
      {chosen.length > 0 && (
        <DataTable
          wordy
          label={t('skills.path.strands')}
          columns={[t('skills.path.task'), nowHeading]}
          rows={chosen.map((result) => [
            `${taskName(writer, result)}, ${levelText(writer, result)}`,
            resultText(writer, result.totals),
          ])}
        />
      )}
      {mistakes.length > 0 && <Aside>{t('clinic.summary.errors', { errors: mistakes.join(', ') })}</Aside>}
      {block.search && <SearchFigures search={block.search} />}
      {final && level !== null && block.medium === 'screen' && activity && (
        <NextLevel key={level} client={client} activity={activity} level={level} />
      )}
    </Panel>
  );
}
