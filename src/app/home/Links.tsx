import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Target, type TargetProps } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';

const LINKS = {
  '/new-game': { icon: 'people', key: 'app.newGame' },
  '/join': { icon: 'phone', key: 'app.join' },
  '/rules': { icon: 'hint', key: 'app.rules' },
  '/score-pad': { icon: 'pencil', key: 'app.scorePad' },
  '/practice': { icon: 'home', key: 'app.practice' },
  '/print': { icon: 'print', key: 'app.printouts' },
} as const;

export const GAME_LINKS = ['/new-game', '/rules', '/score-pad'] as const;

interface LinksProps extends Pick<TargetProps, 'look' | 'className'> {
  to: readonly (keyof typeof LINKS)[];
  onLeave?(): void;
}

/** The ways from Home that are chosen by their words. */
export function Links({ to, look = 'quiet', className, onLeave }: LinksProps): ReactNode {
  const { t } = useWords();
  const playful = useSettings().look === 'playful';
  function go(address: string): void {
    goTo(address);
    onLeave?.();
  }
  return to.map((address) => (
    <Target
      key={address}
      look={look}
      className={className}
      grownUp={playful && (address === '/print' || address === '/score-pad')}
      onActivate={() => go(address)}
    >
      <Icon name={LINKS[address].icon} />
      {t(LINKS[address].key)}
    </Target>
  ));
}
