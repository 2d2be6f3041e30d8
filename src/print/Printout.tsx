import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { SettingsContext, useSettings } from '../settings/context';
import { CHOICES, type Settings } from '../settings/schema';
import { useQuery } from '../ui/address';
import { Icon } from '../ui/art/Icon';
import { Options } from '../ui/fields/Options';
import { Target } from '../ui/input/Target';
import { Card, Page } from '../ui/Page';
import { useBoxSize } from '../ui/useBoxSize';
import { useWords } from '../words/useWords';
import { changeLink, printingIn, wayBack } from './link';
import { INKS, PAPERS, type Printing } from './paper';
import styles from './Printout.module.css';

/** The width of Letter, the wider paper, in CSS pixels. */
const PAPER_WIDTH = 816;

export function usePrinting(): Printing {
  return printingIn(useQuery(), useSettings().size);
}

/** Paper is white whatever the theme, and in black ink a pip has no color to be told by. */
function onPaper(settings: Settings, { ink, text }: Printing, toColorIn: boolean): Settings {
  const plain = { ...settings, size: text, theme: 'warm', brightPips: 'off' } as const;
  if (ink === 'color') return plain;
  if (toColorIn) return { ...plain, face: 'pips' };
  return { ...plain, face: plain.face === 'shapes' ? 'pips' : plain.face, palette: plain.palette.map(() => 'black') };
}

interface PrintoutProps {
  title: string;
  options: ReactNode;
  /** In black ink, the pips are left hollow and keep the names of their colors. */
  toColorIn?: boolean;
  /** Why there is nothing to print. */
  problem?: string | undefined;
  /** The pages. */
  children: ReactNode;
}

/** A printout's screen: its options beside its pages. Only the pages are printed. */
export function Printout({ title, options, toColorIn = false, problem, children }: PrintoutProps): ReactNode {
  const { t } = useWords();
  const [query, settings] = [useQuery(), useSettings()];
  const printing = useMemo(() => printingIn(query, settings.size), [query, settings.size]);
  const paperSettings = useMemo(() => onPaper(settings, printing, toColorIn), [settings, printing, toColorIn]);
  const [preview, box] = useBoxSize();
  const { paper, ink, text } = printing;

  const print = (
    <Target look="accent" disabled={Boolean(problem)} onActivate={() => window.print()}>
      <Icon name="print" />
      {t('print.print')}
    </Target>
  );
  return (
    <Page title={title} back={wayBack(query)} actions={print}>
      {problem && (
        <p className={styles.problem} role="alert">
          {problem}
        </p>
      )}
      <div className={styles.columns}>
        <div className={styles.options}>
          <Card>
            {options}
            <Options
              label={t('print.ink.label')}
              value={ink}
              options={INKS.map((value) => ({ value, label: t(`print.ink.${value}`) }))}
              onChange={(value) => changeLink({ ink: value })}
            />
            <Options
              label={t('print.text.label')}
              value={text}
              options={CHOICES.size.map((value) => ({ value, label: t(`print.text.${value}`) }))}
              onChange={(value) => changeLink({ text: value })}
            />
            <Options
              label={t('print.paper.label')}
              value={paper}
              options={PAPERS.map((value) => ({ value, label: t(`print.paper.${value}`) }))}
              onChange={(value) => changeLink({ paper: value })}
            />
          </Card>
        </div>
        <div
          ref={preview}
          className={styles.pages}
          style={{ '--scale': Math.min(1, (box?.width || PAPER_WIDTH) / PAPER_WIDTH) } as CSSProperties}
          data-paper={paper}
          data-ink={ink}
          data-text={text}
        >
          <SettingsContext value={paperSettings}>{!problem && children}</SettingsContext>
        </div>
      </div>
    </Page>
  );
}
