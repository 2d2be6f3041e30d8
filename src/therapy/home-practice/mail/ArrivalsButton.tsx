import { useState, type ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { Row } from '../../../ui/Page';
import { useWords } from '../../../words/useWords';
import { BringResultsDialog } from '../BringResultsButton';
import styles from '../practice.module.css';
import { useArrivals } from './arrivals';
import { ArrivalsDialog } from './ArrivalsDialog';

/** Shows only while results have come by themselves that she has not looked at. */
export function ArrivalsButton(): ReactNode {
  const { t } = useWords();
  const [open, setOpen] = useState<'arrivals' | 'bring'>();
  const close = (): void => setOpen(undefined);
  const { clientIds, waiting } = useArrivals();
  const count = clientIds.length;
  const news = count > 0 ? t('practice.results.new', { count }) : waiting && t('practice.results.waiting.mark');
  return (
    <>
      {news && (
        <Row>
          <Target onActivate={() => setOpen('arrivals')}>
            <Icon name="home" />
            <span>
              {t('practice.results.title')} <span className={styles.news}>{news}</span>
            </span>
          </Target>
        </Row>
      )}
      {open === 'arrivals' && <ArrivalsDialog onClose={close} onBring={() => setOpen('bring')} />}
      {open === 'bring' && <BringResultsDialog onClose={close} />}
    </>
  );
}
