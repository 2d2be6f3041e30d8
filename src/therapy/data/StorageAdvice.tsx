import { useEffect, useState, type ReactNode } from 'react';
import { useWords } from '../../words/useWords';
import styles from './data.module.css';

type Answer = 'granted' | 'refused' | 'needsHttps';

async function askToPersist(): Promise<Answer> {
  try {
    return (await navigator.storage.persisted()) || (await navigator.storage.persist()) ? 'granted' : 'refused';
  } catch {
    return window.isSecureContext ? 'refused' : 'needsHttps';
  }
}

/** Where records live and what can erase them. It asks the browser to keep them, and shows the answer. */
export function StorageAdvice(): ReactNode {
  const { t } = useWords();
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => void askToPersist().then(setAnswer), []);
  return (
    <div className={styles.advice}>
      <p>{t('data.storage.here')}</p>
      <p>{t('data.storage.safari')}</p>
      {answer && <p className={styles.strong}>{t(`data.storage.${answer}`)}</p>}
    </div>
  );
}
