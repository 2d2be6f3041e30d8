import type { ReactNode } from 'react';
import styles from './DataTable.module.css';

interface DataTableProps {
  label: string;
  columns: readonly string[];
  /** The first cell of a row is its heading. */
  rows: readonly (readonly ReactNode[])[];
  /** The cells hold sentences, so on a phone each goes under the last, with its column's name. */
  wordy?: boolean;
}

export function DataTable({ label, columns, rows, wordy }: DataTableProps): ReactNode {
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- what scrolls must be reachable by keyboard
    <div className={styles.scroller} role="group" aria-label={label} tabIndex={0}>
      <table className={styles.table} data-wordy={wordy || undefined}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {cells.map((cell, index) => (
                <td key={index} data-column={wordy ? columns[index + 1] : undefined}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
