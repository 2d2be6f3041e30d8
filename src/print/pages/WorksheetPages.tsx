import { useMemo, type ReactNode } from 'react';
import { UNITS_A_MM, type Worksheet } from '../../activities/sheets/worksheet';
import { useSettings } from '../../settings/context';
import { classes } from '../../ui/classes';
import { Half } from '../../ui/tile/Domino';
import { phrase } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import { BODY, inPages } from '../paper';
import styles from './pages.module.css';
import { Blank, PaperPage } from './PaperPage';

/** What a problem's prompt and margins take, in millimeters. */
const PROMPT_HEIGHT = { standard: 13, large: 16, huge: 22 };

/** Which color each number is to be given, where the printer gives none. */
function ColorKey({ range }: { range: number }): ReactNode {
  const { text } = useWords();
  return (
    <div className={styles.colorKey}>
      {Array.from({ length: range }, (_, at) => (
        <span key={at}>
          <Half number={at + 1} />
          {text(phrase('colors.say.word', { color: { color: at + 1 } }))}
        </span>
      ))}
    </div>
  );
}

interface WorksheetPagesProps {
  title: string;
  how: string;
  /** The level and seed, by which the sheet can be printed again. */
  caption: string;
  worksheet: Worksheet;
  problems: readonly unknown[];
  perPage: number;
  answers: boolean;
  /** Leaves the pips hollow, with a key to the colors of the numbers up to this number. */
  colorInUpTo?: number | undefined;
}

export function WorksheetPages(props: WorksheetPagesProps): ReactNode {
  const { title, how, caption, worksheet, problems, perPage, answers, colorInUpTo } = props;
  const { t } = useWords();
  const { size } = useSettings();
  const area = useMemo(() => {
    const height = (BODY.height + (colorInUpTo ? -10 : 12)) / perPage - PROMPT_HEIGHT[size];
    return { width: (BODY.width - 5) * UNITS_A_MM, height: Math.round(height * UNITS_A_MM), minSide: 1 };
  }, [perPage, size, colorInUpTo]);

  return inPages(problems, perPage).map((onPage, page) => (
    <PaperPage
      key={page}
      kind={answers ? 'key' : 'sheet'}
      title={title}
      aside={
        answers ? <b className={styles.keyMark}>{t('print.sheet.key')}</b> : <Blank label={t('print.sheet.name')} />
      }
      foot={caption}
    >
      <div className={classes(styles.problems, colorInUpTo !== undefined && styles.hollow)}>
        <p>{colorInUpTo ? `${t('print.how.colorIn')} ${how}` : how}</p>
        {colorInUpTo && <ColorKey range={colorInUpTo} />}
        {onPage.map((state, at) => (
          <div key={at} className={styles.problem} data-problem={page * perPage + at + 1}>
            <worksheet.Problem state={state} area={area} answers={answers} />
          </div>
        ))}
      </div>
    </PaperPage>
  ));
}
