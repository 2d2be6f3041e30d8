import { useState, type ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import lists from '../list.module.css';
import styles from './Setup.module.css';

const WHEN = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

/** A game or a score sheet that can be taken up again. */
export interface Kept {
  readonly names: readonly string[];
  /** By name. There are none before a round has been scored. */
  readonly totals: readonly number[] | undefined;
  /** The round in play, from 1. A finished game has none. */
  readonly round: number | undefined;
  readonly rounds: number;
  readonly playedAt: string | undefined;
  open(): void;
}

/** A button that lists what has been kept, if anything has. */
export function KeptList({ title, kept }: { title: string; kept: readonly Kept[] }): ReactNode {
  const { t, language } = useWords();
  const [listing, setListing] = useState(false);
  const close = (): void => setListing(false);
  if (kept.length === 0) return null;

  const row = ({ names, totals, round, rounds, playedAt, open }: Kept, at: number): ReactNode => (
    <li key={at}>
      <Target
        className={styles.preset}
        onActivate={() => {
          close();
          open();
        }}
      >
        <span className={styles.presetWords}>
          <b className={styles.players}>
            {names.map((name, seat) => (
              <span key={seat}>
                <bdi>{name}</bdi>
                {totals && `: ${totals[seat]}`}
                {seat < names.length - 1 && ', '}
              </span>
            ))}
          </b>
          {round === undefined ? t('game.kept.finished') : t('game.roundOf', { round, rounds })}
          {playedAt && ` · ${new Date(playedAt).toLocaleString(language, WHEN)}`}
        </span>
        <Icon name={round === undefined ? 'check' : 'play'} />
      </Target>
    </li>
  );
  return (
    <>
      <Target onActivate={() => setListing(true)}>
        <Icon name="undo" />
        {title}
      </Target>
      {listing && (
        <Dialog title={title} onClose={close} actions={<Target onActivate={close}>{t('common.close')}</Target>}>
          <ul className={lists.list}>{kept.map(row)}</ul>
        </Dialog>
      )}
    </>
  );
}
