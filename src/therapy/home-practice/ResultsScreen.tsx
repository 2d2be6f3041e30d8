import { useEffect, useRef, useState, type ReactNode } from 'react';
import { CopyButton } from '../../ui/CopyButton';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { Desk } from '../workspace/Desk';
import { FiledNotice } from './FiledNotice';
import { fileAll, type Outcome } from './filing';
import type { Received } from './links/reading';
import { collectResults } from './mail/collecting';

/** Where a link with results opens. */
export default function ResultsScreen({ received }: { received: Received[] }): ReactNode {
  const { t } = useWords();
  const [outcomes, setOutcomes] = useState<Outcome[]>();
  const started = useRef(false);
  useEffect(collectResults, []);
  useEffect(() => {
    if (!started.current) void fileAll(received).then(setOutcomes);
    started.current = true;
  }, [received]);

  return (
    <Desk title={t('practice.results.title')}>
      {outcomes ? <FiledNotice outcomes={outcomes} from="link" /> : <p>{t('common.loading')}</p>}
      {outcomes?.some((outcome) => 'refused' in outcome) && (
        <Row>
          <CopyButton link={location.href} />
        </Row>
      )}
    </Desk>
  );
}
