import type { ReactNode } from 'react';
import type { Rules } from '../../game/rules/houseRules';
import { ruleCards } from '../../game/screens/review/ruleCards';
import { RulePicture } from '../../game/screens/review/RulePicture';
import { useSettings } from '../../settings/context';
import { useWords } from '../../words/useWords';
import { inPages } from '../paper';
import styles from './pages.module.css';
import { PaperPage } from './PaperPage';

const TOPICS_A_PAGE_IN_HUGE_PRINT = 4;

/** Large print takes the pictures' space, and huge print takes both sides of the paper. */
export function RulesCard({ rules, caption }: { rules: Rules; caption: string }): ReactNode {
  const { t, text } = useWords();
  const { size } = useSettings();
  const cards = ruleCards(rules);
  return inPages(cards, size === 'huge' ? TOPICS_A_PAGE_IN_HUGE_PRINT : cards.length).map((onPage, page) => (
    <PaperPage key={page} title={t('review.rules.title')} foot={caption}>
      <div className={styles.rules}>
        {onPage.map(({ topic, lines }) => (
          <div key={topic} className={styles.rule}>
            {size === 'standard' && <RulePicture topic={topic} rules={rules} />}
            <div>
              <h3>{t(`review.rules.topic.${topic}`)}</h3> {lines.map(text).join(' ')}
            </div>
          </div>
        ))}
      </div>
    </PaperPage>
  ));
}
