import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../ui/art/Icon';
import { classes } from '../../ui/classes';
import { RestButton } from '../../ui/input/RestButton';
import { Target, type TargetProps } from '../../ui/input/Target';
import { useFitting } from '../../ui/useFitting';
import { useWords } from '../../words/useWords';
import { cuesOf } from '../run/cues';
import { isBoardOver, turnOf } from '../run/run';
import { PointingHand } from './PointingHand';
import type { RunControl } from './runControl';
import styles from './Runner.module.css';

/** From roomy to tight: a button's word beside its picture, under it or left out; no spare button; a second row. */
const WAYS = ['beside', 'under', 'wordless', 'essential', 'wrapped'];

/** Tells the style sheet, on the footer's parent, the first way in which the buttons fit and where the last one is. */
function fit(footer: HTMLElement): void {
  const screen = footer.parentElement as HTMLElement;
  for (const way of WAYS) {
    screen.dataset.buttons = way;
    if (footer.scrollWidth <= footer.clientWidth + 1) break;
  }
  const last = footer.lastElementChild as HTMLElement;
  screen.style.setProperty('--last-left', `${footer.offsetLeft + last.offsetLeft}px`);
  screen.style.setProperty('--last-top', `${footer.offsetTop + last.offsetTop}px`);
  screen.style.setProperty('--last-width', `${last.offsetWidth}px`);
}

type FooterButtonProps = TargetProps & { icon: IconName; label: string };

/** A footer button, which keeps only its picture where there is no room for its word. */
export function FooterButton({ icon, label, className, children, ...rest }: FooterButtonProps): ReactNode {
  return (
    <Target {...rest} label={label} className={classes(styles.button, className)}>
      <Icon name={icon} />
      <span className={styles.buttonWord}>{label}</span>
      {children}
    </Target>
  );
}

/** Next belongs to the stage, but on the felt it would cover tiles. It lies where the footer had Hint. */
export function NextButton(props: Omit<FooterButtonProps, 'icon'>): ReactNode {
  return <FooterButton icon="next" look="accent" className={styles.next} {...props} />;
}

interface FooterProps {
  control: RunControl;
  /** Changes whenever the room for the buttons may have. */
  room: string;
  /** The word on the button that lies where Hint was, if one does. */
  nextLabel: string | undefined;
  children: ReactNode;
}

/** Pause, Undo and Hint. */
export function Footer({ control, room, nextLabel, children }: FooterProps): ReactNode {
  const { t } = useWords();
  const { activity, run, send, pause } = control;
  const turn = run && turnOf(run);
  const choosing = turn?.kind === 'choose' && run !== undefined && !isBoardOver(run);
  const pointsAtUndo = run && cuesOf(run).pointsAtUndo;
  const undoes = run && activity.hasUndo?.(run.board.dials);

  const ref = useFitting<HTMLDivElement>(fit, [room, nextLabel, undoes].join());

  return (
    <div ref={ref} className={styles.footer}>
      <FooterButton icon="pause" label={t('common.pause')} hotkey="Escape" onActivate={pause} />
      <RestButton className={styles.rest} />
      {children}
      {/* Undo keeps its place at levels without it, where there is room, so that the buttons beside it hold still. */}
      {activity.hasUndo && (
        <FooterButton
          icon="undo"
          label={t('runner.undo')}
          look={pointsAtUndo ? 'accent' : 'button'}
          data-cue={pointsAtUndo ? 'answer' : undefined}
          data-absent={!undoes || undefined}
          disabled={!(choosing && turn.canUndo)}
          onActivate={() => send({ kind: 'undo' })}
        >
          {pointsAtUndo && <PointingHand fromAbove />}
        </FooterButton>
      )}
      {nextLabel ? (
        <span className={classes(styles.button, styles.kept)}>
          <Icon name="next" />
          <span className={styles.buttonWord}>{nextLabel}</span>
        </span>
      ) : (
        <FooterButton
          icon="hint"
          label={t('common.hint')}
          disabled={!choosing}
          onActivate={() => send({ kind: 'hint' })}
        />
      )}
    </div>
  );
}
