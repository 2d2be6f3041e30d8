import type { ReactNode } from 'react';
import { Card } from '../../../ui/Page';
import { useWords } from '../../../words/useWords';
import type { Rules } from '../../rules/houseRules';
import styles from './HouseRules.module.css';
import { ruleCards } from './ruleCards';
import { RulePicture } from './RulePicture';

/** How to play under these house rules, a picture to each step. */
export function HouseRules({ rules }: { rules: Rules }): ReactNode {
  const { t, text } = useWords();
  return (
    <div className={styles.cards}>
      {ruleCards(rules).map(({ topic, lines }) => (
        <Card key={topic} title={t(`review.rules.topic.${topic}`)}>
          <RulePicture topic={topic} rules={rules} />
          <p>{lines.map(text).join(' ')}</p>
        </Card>
      ))}
    </div>
  );
}
