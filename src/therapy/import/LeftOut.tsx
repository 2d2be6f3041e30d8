import type { ReactNode } from 'react';
import { useWords } from '../../words/useWords';
import { MOST_TAGS } from './cells/tags';
import styles from './import.module.css';
import { excerpt } from './importText';
import type { RowProblem } from './reading';
import { useFirstFew } from './useFirstFew';

interface LeftOutProps {
  problems: readonly RowProblem[];
  withoutBadCells: boolean | undefined;
  children?: ReactNode;
}

/** Each row that cannot be read, with its number, its value and the cause. */
export function LeftOut({ problems, withoutBadCells, children }: LeftOutProps): ReactNode {
  const { t } = useWords();
  const [shown, more] = useFirstFew(problems, 8);
  if (problems.length === 0) return null;
  const rows = new Set(problems.flatMap(({ row, inCell }) => (inCell && withoutBadCells ? [] : row))).size;
  return (
    <section className={styles.leftOut}>
      <h3>
        {rows > 0
          ? t('importing.leftOut.rows', { count: rows })
          : t('importing.leftOut.cells', { count: problems.length })}
      </h3>
      <ul>
        {shown.map(({ row, name, value, cause, otherRow }, at) => (
          <li key={at}>
            <strong>{t('importing.leftOut.row', { row })}</strong>
            {name && name !== value && (
              <>
                {' '}
                (<bdi>{excerpt(name)}</bdi>)
              </>
            )}
            : “<bdi>{excerpt(value)}</bdi>” {t(`importing.cause.${cause}`, { otherRow, mostTags: MOST_TAGS })}
          </li>
        ))}
      </ul>
      {more}
      {children}
    </section>
  );
}
