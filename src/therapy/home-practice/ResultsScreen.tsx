import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { Desk } from '../workspace/Desk';
import { CopyButton } from './CopyButton';
import { FiledNotice } from './FiledNotice';
import { fileResults, type Filed } from './filing';
import type { Results } from './links/formats';

/** Where a link with results opens. */
export default function ResultsScreen({ results }: { results: Results }): ReactNode {
  const { t } = useWords();
  const [filed, setFiled] = useState<Filed>();
  const started = useRef(false);
  useEffect(() => {
    if (!started.current) void fileResults(results).then(setFiled);
    started.current = true;
  }, [results]);

  return (
    <Desk title={t('practice.results.title')}>
      {filed ? <FiledNotice filed={filed} /> : <p>{t('common.loading')}</p>}
      {filed && 'problem' in filed && (
        <Row>
          <CopyButton link={location.href} />
        </Row>
      )}
    </Desk>
  );
}
