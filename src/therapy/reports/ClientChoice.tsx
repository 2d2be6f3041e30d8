import { useState, type ReactNode } from 'react';
import { Toggle } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { KINDS, type Candidate, type Ticks } from './choice';
import styles from './ClientChoice.module.css';

const MOST_NAMED = 4;

interface ClientChoiceProps {
  /** Missing while they are read. */
  candidates: readonly Candidate[] | undefined;
  onTick(ticks: Ticks): void;
}

/** "Left out: 2 with nothing in this period (Client A; Client B), 6 samples." */
function LeftOut({ candidates }: Pick<ClientChoiceProps, 'candidates'>): ReactNode {
  const { t } = useWords();
  if (!candidates) return <p role="status">{t('common.loading')}</p>;
  const reasons = KINDS.flatMap((kind) => {
    const out = candidates.filter((one) => one.kind === kind && !one.chosen);
    if (out.length === 0) return [];
    const reason = t(`clinic.choice.out.${kind}`, { count: out.length });
    // A name can hold a comma, or be written from the right.
    const names = out.map(({ client }) => `\u2068${client.name}\u2069`).join('; ');
    return kind === 'sample' || out.length > MOST_NAMED ? reason : `${reason} (${names})`;
  });
  return (
    <p role="status">
      {reasons.length > 0 ? `${t('clinic.choice.leftOut')} ${reasons.join(', ')}.` : t('clinic.choice.nobodyOut')}
    </p>
  );
}

/** Who is left out of the reports and why, and a tick for each client, folded away until it is wanted. */
export function ClientChoice({ candidates, onTick }: ClientChoiceProps): ReactNode {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  const tick = (some: readonly Candidate[]) => (on: boolean) =>
    onTick(Object.fromEntries(some.map(({ client }) => [client.id, on])));

  return (
    <>
      <div className={styles.line}>
        <LeftOut candidates={candidates} />
        <Target aria-expanded={open} onActivate={() => setOpen(!open)}>
          {t(open ? 'clinic.choice.fold' : 'clinic.choice.choose')}
        </Target>
      </div>
      {open &&
        KINDS.map((kind) => {
          const alike = candidates?.filter((one) => one.kind === kind) ?? [];
          const label = t(`clinic.choice.kinds.${kind}`, { number: alike.length });
          return (
            alike.length > 0 && (
              <div key={kind} role="group" aria-label={label} className={styles.kind}>
                <Toggle label={label} on={alike.every(({ chosen }) => chosen)} onChange={tick(alike)} />
                <div className={styles.ticks}>
                  {alike.map((one) => (
                    <Toggle key={one.client.id} label={one.client.name} on={one.chosen} onChange={tick([one])} />
                  ))}
                </div>
              </div>
            )
          );
        })}
    </>
  );
}
