import { dotted } from '../wording/sentences';
import type { Writer } from '../wording/writer';
import { oneLine } from './cells/words';
import type { Layout } from './columns';
import { columnLetters, type Sheet } from './files/sheet';
import type { Counts } from './importing';
import type { Undone } from './undoing';

/** The start of a cell, short enough to quote. */
export function excerpt(cell: string, most = 60): string {
  const letters = [...oneLine(cell.slice(0, 4 * most))];
  return letters.length > most ? `${letters.slice(0, most).join('')}…` : letters.join('');
}

export function columnName({ t }: Writer, { rows }: Sheet, { headingRow }: Layout, column: number): string {
  return (
    excerpt(rows[headingRow ?? -1]?.[column] ?? '', 40) ||
    t('importing.columns.lettered', { letter: columnLetters(column) })
  );
}

/** "33 new clients · 2 changed · 61 new goals" */
export function countsText({ t }: Writer, counts: Counts): string {
  const parts = ['new', 'changed', 'unchanged', 'goals'] as const;
  return dotted(parts.map((part) => counts[part] > 0 && t(`importing.counts.${part}`, { count: counts[part] })));
}

export function undoneText({ t, list }: Writer, { keptClients, ...counts }: Undone): string {
  const parts = ['removedClients', 'removedGoals', 'restored', 'keptGoals', 'keptEdits'] as const;
  const said = parts.flatMap((part) => (counts[part] > 0 ? t(`importing.undo.${part}`, { count: counts[part] }) : []));
  const kept = keptClients.length > 0 ? t('importing.undo.keptClients', { names: list(keptClients) }) : [];
  return [t('importing.undo.done'), said, kept].flat().join(' ');
}

export function templateHeadings({ t }: Writer): string[] {
  const headings = ['name', 'pupilId', 'school', 'grade', 'weekdays', 'minutes', 'reviewOn', 'tags'] as const;
  return [
    ...headings.map((field) => t(field === 'minutes' ? 'importing.file.weekly' : `importing.fields.${field}`)),
    ...[1, 2, 3].map((nth) => `${t('importing.fields.goal')} ${nth}`),
  ];
}
