import type { ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { TextField } from '../../ui/fields/TextField';
import { FileButton } from '../../ui/FileButton';
import { useSaveFile } from '../../ui/files/useSaveFile';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { csvFile } from '../data/csv/csv';
import { useWriter } from '../wording/useWriter';
import { Aside, Panel, Panels } from '../workspace/Panel';
import { LIMITS } from './files/sheet';
import styles from './import.module.css';
import { templateHeadings } from './importText';

interface SourcesProps {
  fileName: string | undefined;
  pasted: string;
  /** A preview is showing, which needs the room. */
  isInUse: boolean;
  onFile(file: File): void;
  onPaste(text: string): void;
  onClear(): void;
  /** What became of the last file. */
  children: ReactNode;
}

/** The two ways to hand over a spreadsheet. */
export function Sources({ fileName, pasted, isInUse, onFile, onPaste, onClear, children }: SourcesProps): ReactNode {
  const writer = useWriter();
  const { t, number } = writer;
  const saver = useSaveFile();
  const isFileInUse = isInUse && fileName !== undefined;

  function saveTemplate(): void {
    void saver.save('chicken-yard-caseload.csv', csvFile(templateHeadings(writer), []));
  }

  return (
    <>
      <Panels>
        <Panel title={t('importing.file.title')} hint={fileName}>
          {!isInUse && <p>{t('importing.file.about')}</p>}
          <Row>
            <FileButton label={t(isFileInUse ? 'importing.file.another' : 'importing.file.choose')} onChosen={onFile} />
            {isInUse ? (
              <Target onActivate={onClear}>{t('importing.clear')}</Target>
            ) : (
              <Target onActivate={saveTemplate}>
                <Icon name="download" />
                {t('importing.file.template')}
              </Target>
            )}
          </Row>
          {children}
        </Panel>
        {!isFileInUse && (
          <Panel title={t('importing.paste.title')}>
            <div className={styles.paste}>
              <TextField
                label={t('importing.paste.label')}
                rows={isInUse ? 2 : 5}
                verbatim
                value={pasted}
                onChange={onPaste}
              />
            </div>
          </Panel>
        )}
      </Panels>
      {!isInUse && (
        <div className={styles.prose}>
          <p>{t('importing.promise')}</p>
          <Aside>{t('importing.limits', { ...LIMITS, rows: number(LIMITS.rows) })}</Aside>
        </div>
      )}
      {saver.dialog}
    </>
  );
}
