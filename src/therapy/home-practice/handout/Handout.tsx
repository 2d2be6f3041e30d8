import type { ReactNode } from 'react';
import { dayInWords } from '../../../storage/time';
import { useWords } from '../../../words/useWords';
import type { HomePlan } from '../links/formats';
import { StepPicture } from '../../workspace/StepPicture';
import { stepDetail, stepName } from '../../wording/stepWords';
import styles from './handout.module.css';
import { QR_CAPACITY, QrCode } from '../../../ui/QrCode';

const HOW = ['scan', 'play', 'same', 'install'] as const;
/** The days of January 2024 that run from Monday to Sunday. */
const WEEK = [1, 2, 3, 4, 5, 6, 7];

interface HandoutProps {
  plan: HomePlan;
  link: string;
  /** Results will come back through the hub. */
  byItself: boolean;
}

/** The page that goes home. Like the link, it has no name on it. */
export function Handout({ plan, link, byItself }: HandoutProps): ReactNode {
  const { t, language } = useWords();
  return (
    <article className={styles.handout} lang={language} data-large={(plan.settings.size ?? 'standard') !== 'standard'}>
      <div className={styles.top}>
        <div className={styles.words}>
          <h2>{t('practice.handout.heading')}</h2>
          <p>{t('practice.assigned', { day: dayInWords(plan.assignedAt, language) })}</p>
          <ol>
            {[...HOW, byItself ? ('byItself' as const) : ('send' as const)].map((line) => (
              <li key={line}>{t(`practice.handout.how.${line}`)}</li>
            ))}
          </ol>
        </div>
        {link.length <= QR_CAPACITY ? (
          <QrCode className={styles.code} text={link} label={t('practice.handout.code')} />
        ) : (
          <p className={styles.code}>{t('practice.handout.noCode')}</p>
        )}
      </div>
      <table className={styles.steps}>
        <thead>
          <tr>
            <th scope="col">{t('practice.handout.tick')}</th>
            {WEEK.map((day) => (
              <th key={day} scope="col" className={styles.day}>
                {new Date(2024, 0, day).toLocaleDateString(language, { weekday: 'short' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {plan.steps.map((step, at) => (
            <tr key={at}>
              <th scope="row">
                <div className={styles.step}>
                  <StepPicture activity={step.activity} />
                  <p>
                    <b>{stepName(t, step)}</b>
                    <br />
                    {stepDetail(t, step)}
                  </p>
                </div>
              </th>
              {WEEK.map((day) => (
                <td key={day} className={styles.day} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t('practice.handout.privacy')}</p>
    </article>
  );
}
