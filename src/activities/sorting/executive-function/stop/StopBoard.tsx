import type { CSSProperties, ReactNode } from 'react';
import { Chicken } from '../../../../ui/art/Chicken';
import { Icon } from '../../../../ui/art/Icon';
import { useWords } from '../../../../words/useWords';
import type { BoardProps } from '../../../contract';
import { Choice } from '../../../runner/Choice';
import { TouchTarget } from '../../../runner/TouchTarget';
import { At } from '../../../sheets/parts';
import { FacingTile } from '../FacingTile';
import { halvesPhrase } from '../naming';
import scene from '../scene.module.css';
import { Signal } from '../Signal';
import { trialOf } from '../trials';
import { useHens } from '../../../runner/useHens';
import { layOut } from './layout';
import { Flatcar, Rail, SignalPost } from './Railway';
import { RulePicture } from './RulePicture';
import { GO, type StopState } from './rules';
import styles from './StopBoard.module.css';

const SIGNAL_X = 1.56;
const SIGNAL_SIZE = 0.68;

/** What the tile called for. It shows only once the tile has been answered. */
const SIGNALLED = { sent: 'go', 'too-late': 'go', held: 'stop', 'false-start': 'stop' } as const;

export function StopBoard({ state, limits }: BoardProps<StopState>): ReactNode {
  const { t, text } = useWords();
  const hens = useHens();
  const { phase, dials, at } = state;
  const { rule, tile, button } = layOut(limits);
  const { halves } = trialOf(state);
  const reach = limits.width / 2 / Math.max(1, tile.side);
  const hen = 1.1 * button.height;
  const signal = phase === 'rule' || phase === 'open' ? undefined : SIGNALLED[phase];
  const name = phase === 'rule' ? t('executiveFunction.stop.empty') : text(halvesPhrase(halves));

  return (
    <>
      <svg className={scene.scene} role="img" aria-label={name}>
        <At place={rule}>
          <RulePicture colored={dials.colored} />
        </At>
        <At place={tile}>
          <Rail reach={reach} />
          <SignalPost x={SIGNAL_X} />
          <circle className={scene.wood} cx={SIGNAL_X} r={0.24} />
          {signal && <Signal kind={signal} x={SIGNAL_X} y={0} size={SIGNAL_SIZE} popped />}
          {phase !== 'rule' && (
            <g
              key={at}
              className={styles.wagon}
              style={{ '--reach': reach + 1.5 } as CSSProperties}
              data-sent={phase === 'sent' || undefined}
              data-spent={phase === 'sent' || undefined}
            >
              <FacingTile halves={halves} colored={dials.colored} />
              <Flatcar />
              {phase === 'held' && <Signal kind="yes" x={-1.08} y={-0.4} size={0.55} popped />}
            </g>
          )}
        </At>
        {hens && button.left > 1.4 * hen && (
          <Chicken x={button.left - 1.3 * hen} y={button.top + button.height - hen} width={hen} height={hen} />
        )}
      </svg>
      <TouchTarget id={GO} name={name} place={tile} minSide={limits.minSide} />
      <Choice id={GO} look="accent" className={styles.go} style={button} data-scan-stays={dials.seconds}>
        <Icon name="play" />
        {t('executiveFunction.say.stop.go')}
      </Choice>
    </>
  );
}
