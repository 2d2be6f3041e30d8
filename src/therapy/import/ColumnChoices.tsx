import { useState, type ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { Select } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { useWriter } from '../wording/useWriter';
import { Aside, Fields } from '../workspace/Panel';
import { addedColumns, layoutFrom, layoutOf, samplesOf, topRows, withField, type Layout } from './columns';
import { FIELDS, isNameField } from './headings';
import styles from './import.module.css';
import { columnName, excerpt } from './importText';
import type { Source } from './chosenSource';

/** Says which columns are passed over, and lets her match any column by hand. */
export function ColumnChoices({ source, onChange }: { source: Source; onChange(source: Source): void }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const { sheets, sheet, layout, answers } = source;
  const [isOpen, setOpen] = useState(layout.headingRow === undefined || !layout.fields.some(isNameField));
  const columns = layout.fields.flatMap((field, column) => {
    const [sample] = samplesOf(sheet, layout.headingRow, column);
    return sample || field ? { column, field, sample, name: columnName(writer, sheet, layout, column) } : [];
  });
  const unused = columns.flatMap(({ field, name }) => (field ? [] : name));
  const added = addedColumns(layout).map((column) => columnName(writer, sheet, layout, column));
  const lay = (next: Layout): void => onChange({ ...source, layout: next, answers: { ...answers, isSame: {} } });

  return (
    <>
      <div className={styles.columns}>
        {sheets.length > 1 && (
          <Select
            label={t('importing.columns.sheet')}
            value={sheet}
            options={sheets.map((value) => ({ value, label: value.name }))}
            onChange={(chosen) => onChange({ sheets, sheet: chosen, layout: layoutOf(chosen), answers: {} })}
          />
        )}
        <Target aria-expanded={isOpen} onActivate={() => setOpen(!isOpen)}>
          <Icon name={isOpen ? 'up' : 'down'} />
          {t('importing.columns.match')}
        </Target>
        <p>
          {added.length > 0 && (
            <>
              {t('importing.columns.added', { names: added.join(' + ') })}
              <br />
            </>
          )}
          {unused.length > 0
            ? t('importing.columns.unused', { names: unused.join(', ') })
            : t('importing.columns.allUsed')}
        </p>
      </div>
      {isOpen && (
        <Fields>
          <Select
            label={t('importing.columns.headings')}
            value={layout.headingRow}
            options={[
              { value: undefined, label: t('importing.columns.noHeadings') },
              ...topRows(sheet.rows).map(({ row, cells }) => ({
                value: row,
                label: `${t('importing.leftOut.row', { row: row + 1 })}: ${excerpt(cells.filter(Boolean).join(', '), 30)}`,
              })),
            ]}
            onChange={(row) => lay(layoutFrom(sheet, row))}
          />
          {columns.map(({ column, field, sample = '', name }) => (
            <div key={column} className={styles.column}>
              <Select
                label={name}
                value={field}
                options={[
                  { value: undefined, label: t('importing.columns.skip') },
                  ...FIELDS.map((value) => ({ value, label: t(`importing.fields.${value}`) })),
                ]}
                onChange={(chosen) => lay(withField(layout, column, chosen))}
              />
              <Aside>
                <bdi>{excerpt(sample, 26)}</bdi>
              </Aside>
            </div>
          ))}
        </Fields>
      )}
    </>
  );
}
