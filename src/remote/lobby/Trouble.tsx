import type { ReactNode } from 'react';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Notice } from '../../ui/Notice';
import { useUpdateHere } from '../../ui/outdated';
import { useWords } from '../../words/useWords';
import { isDown, type Line } from '../connection';
import type { Refusal } from '../protocol';
import styles from './Lobby.module.css';

const EXPLAINED = ['noTable', 'tooManyCodes', 'tooManyTables', 'full'] as const;

export const refusalKey = (refusal: Refusal): `lobby.refused.${(typeof EXPLAINED)[number] | 'other'}` =>
  `lobby.refused.${EXPLAINED.find((one) => one === refusal) ?? 'other'}`;

export function Refused({ refusal }: { refusal: Refusal | undefined }): ReactNode {
  const { t } = useWords();
  return (
    refusal && (
      <p className={styles.problem} role="alert">
        {t(refusalKey(refusal))}
      </p>
    )
  );
}

export function NewGameButton(): ReactNode {
  const { t } = useWords();
  return (
    <Target look="accent" onActivate={() => goTo('/new-game', { replace: true })}>
      <Icon name="plus" />
      {t('game.newGame')}
    </Target>
  );
}

export function NoHub(): ReactNode {
  const { t } = useWords();
  return (
    <Notice message={t('lobby.trouble.noHub')} hasRemedy>
      <NewGameButton />
    </Notice>
  );
}

/** An installed app updates by itself here. Any other page needs only to be loaded again. */
export function MustUpdate(): ReactNode {
  const { t } = useWords();
  useUpdateHere();
  return (
    <Notice message={t('lobby.trouble.update')} hasRemedy>
      <p>{t('lobby.trouble.updateHelp')}</p>
      <Target look="accent" onActivate={() => location.reload()}>
        <Icon name="again" />
        {t('lobby.trouble.updateNow')}
      </Target>
    </Notice>
  );
}

const lineKey = (line: Line): `lobby.trouble.${'crowded' | 'lost'}` =>
  line === 'crowded' ? 'lobby.trouble.crowded' : 'lobby.trouble.lost';

/** A whole screen, for when there is nothing else to show. */
export function NoLine({ line, children }: { line: Line; children?: ReactNode }): ReactNode {
  const { t } = useWords();
  return (
    <Notice message={t(lineKey(line))} hasRemedy={Boolean(children)}>
      {line !== 'crowded' && <p>{t('lobby.trouble.lostHelp')}</p>}
      {children}
    </Notice>
  );
}

export function LineNote({ line }: { line: Line }): ReactNode {
  const { t } = useWords();
  return (
    isDown(line) && (
      <p className={styles.problem} role="alert">
        {t(lineKey(line))}
      </p>
    )
  );
}
