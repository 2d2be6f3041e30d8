import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Target, type TargetProps } from '../../../ui/input/Target';
import { DominoShape } from '../../../ui/tile/Domino';
import { useWords } from '../../../words/useWords';
import styles from './Actions.module.css';

const BACKS = [
  { x: 2.05, y: 1.1, angle: 88 },
  { x: 1.2, y: 1.2, angle: 72 },
  { x: 2.9, y: 1.25, angle: 106 },
];
const PICKETS = [0, 1, 2, 3, 4, 5].map((picket) => `M${0.15 + picket * 0.67} 2.8v-1.05l.22-.3.22.3v1.05z`).join('');

function YardPicture({ count }: { count: number }): ReactNode {
  const { look } = useSettings();
  return (
    <svg className={styles.yardPicture} viewBox="0 0 4.1 2.9" aria-hidden>
      {BACKS.slice(0, count)
        .reverse()
        .map((pose) => (
          <DominoShape key={pose.x} {...pose} flat />
        ))}
      {look === 'playful' && (
        <g fill="#fffcf4" stroke="#2a2119" strokeWidth="0.045" strokeLinejoin="round">
          <rect x="0.03" y="1.95" width="4.04" height="0.26" rx="0.1" />
          <path d={PICKETS} />
        </g>
      )}
    </svg>
  );
}

/** The yard on a screen where nobody draws. */
export function YardCount({ count }: { count: number }): ReactNode {
  const { t } = useWords();
  return (
    <p className={styles.watchedYard} data-yard-count={count}>
      <YardPicture key={count} count={count} />
      <span>
        <b>{count}</b> {t('game.inYard')}
      </span>
    </p>
  );
}

interface YardProps extends Pick<TargetProps, 'onActivate' | 'disabled'> {
  count: number;
  /** Drawing is what to do next. */
  urged: boolean;
  /** This turn's tile has been drawn. The yard looks shut, but still answers a tap with the reason. */
  spent: boolean;
  /** There is room only for the plain word. */
  terse: boolean;
}

/** The chicken yard, which is also the button to draw, or to pass once it is empty. */
export function Yard({ count, urged, spent, terse, ...target }: YardProps): ReactNode {
  const { t } = useWords();
  const key = count > 0 ? 'game.say.drawButton' : 'game.say.passButton';
  const words = t(terse ? `${key}_plain` : key);
  return (
    <Target
      {...target}
      look={urged ? 'accent' : 'button'}
      className={styles.yard}
      label={`${words} ${t(count > 0 ? 'game.drawFrom' : 'game.emptyYard', { count })}`}
      data-yard={count}
      data-spent={spent || undefined}
    >
      <span className={styles.stock}>
        <YardPicture key={count} count={count} />
        <span className={styles.left}>
          <b>{count}</b>
          <span className={styles.inYard}>{t('game.inYard')}</span>
        </span>
      </span>
      <span className={styles.word}>{words}</span>
    </Target>
  );
}
