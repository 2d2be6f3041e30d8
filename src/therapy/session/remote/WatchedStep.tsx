import type { ReactNode } from 'react';
import frameStyles from '../../../session/screens/StepScreen.module.css';
import type { Frame } from './mirror/frame';
import { Mirror } from './mirror/Mirror';
import { presenceOf } from './presence';
import styles from './remote.module.css';
import { Status } from './Status';
import type { OtherScreen } from './useOtherScreen';

/** A step that is played on the client's screen, as the therapist sees it. */
export function WatchedStep({ other: { line, state }, strip }: { other: OtherScreen; strip: ReactNode }): ReactNode {
  const frame = state.frame as Frame;
  return (
    <div className={frameStyles.frame}>
      <main className={styles.watched}>
        <Status state={state} watching />
        <Mirror
          frame={frame}
          stale={presenceOf(state) !== 'here'}
          onPoint={(spot) => line.order({ kind: 'point', spot }, frame.sight.mark)}
        />
      </main>
      {strip}
    </div>
  );
}
