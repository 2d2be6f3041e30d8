import { useRef, useState, type ReactNode } from 'react';
import { useStored } from '../../storage/useStored';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { DoneText, ProblemText } from '../data/Messages';
import { useDraft } from '../lock/useDraft';
import { useWriter } from '../wording/useWriter';
import { CASELOAD } from '../workspace/addresses';
import { Desk } from '../workspace/Desk';
import { GoButton } from '../workspace/GoButton';
import { Panel } from '../workspace/Panel';
import type { Source } from './chosenSource';
import { layoutOf, likeliestSheet } from './columns';
import { readFile } from './files/file';
import { LIMITS, Unreadable, type FileProblem, type Sheet } from './files/sheet';
import { readText } from './files/text';
import styles from './import.module.css';
import { readCaseload } from './importing';
import { countsText } from './importText';
import { LatestImport } from './LatestImport';
import { LeftOut } from './LeftOut';
import { Preview, type Imported } from './Preview';
import { Sources } from './Sources';

interface Progress {
  fileName?: string;
  pasted?: string;
  reading?: boolean;
  problem?: FileProblem;
  source?: Source;
  imported?: Imported;
}

function opened(sheets: Sheet[]): Progress {
  const at = likeliestSheet(sheets);
  const sheet = sheets[at];
  return sheet?.rows.length ? { source: { sheets, sheet, layout: layoutOf(sheet), answers: {} } } : {};
}

const refused = (error: unknown): Progress => ({ problem: error instanceof Unreadable ? error.problem : 'damaged' });

export function ImportScreen(): ReactNode {
  const { t } = useWords();
  const writer = useWriter();
  const caseload = useStored(readCaseload, []);
  const [progress, setProgress] = useDraft<Progress>('import', {});
  /** Each new file or paste starts the preview afresh, and one that is slow to read cannot replace a later one. */
  const latest = useRef(0);
  const [turn, setTurn] = useState(0);
  const { fileName, pasted = '', reading, problem, source, imported } = progress;

  function begin(next: Progress): number {
    setProgress(next);
    setTurn(++latest.current);
    return latest.current;
  }

  async function choose(file: File): Promise<void> {
    const mine = begin({ fileName: file.name, reading: true });
    const outcome = await readFile(file).then(opened).catch(refused);
    if (mine === latest.current) setProgress({ fileName: file.name, ...outcome });
  }

  function paste(text: string): void {
    try {
      begin({ pasted: text, ...opened([readText(text)]) });
    } catch (error) {
      begin(refused(error));
    }
  }

  return (
    <Desk title={t('importing.title')} subtitle={source || imported ? undefined : t('importing.about')}>
      {imported ? (
        <Panel title={t('importing.done.title')}>
          <DoneText>{countsText(writer, imported.counts)}</DoneText>
          {imported.counts.goals > 0 && <p className={styles.prose}>{t('importing.done.goals')}</p>}
          <Row>
            <GoButton to={CASELOAD} look="accent" icon="people">
              {t('importing.done.onward')}
            </GoButton>
            <Target onActivate={() => begin({})}>{t('importing.done.another')}</Target>
          </Row>
          <LeftOut problems={imported.problems} withoutBadCells={imported.withoutBadCells} />
        </Panel>
      ) : (
        <Sources
          fileName={fileName}
          pasted={pasted}
          isInUse={Boolean(source)}
          onFile={(file) => void choose(file)}
          onPaste={paste}
          onClear={() => begin({})}
        >
          {reading && <p role="status">{t('importing.reading')}</p>}
          {problem && (
            <ProblemText>
              {t(`importing.refused.${problem}`, { most: writer.number(Reflect.get(LIMITS, problem) ?? 0) })}
            </ProblemText>
          )}
        </Sources>
      )}
      {source && caseload && (
        <Preview
          key={turn}
          source={source}
          caseload={caseload}
          onChange={(changed) => setProgress({ ...progress, source: changed })}
          onImported={(done) => begin({ imported: done })}
        />
      )}
      {!source && caseload && <LatestImport caseload={caseload} onUndone={() => begin({})} />}
    </Desk>
  );
}
