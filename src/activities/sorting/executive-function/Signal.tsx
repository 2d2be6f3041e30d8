import type { ReactNode } from 'react';
import { INK } from '../../pictures/parts';
import styles from './scene.module.css';

const DISC = 'M-.47 0a.47.47 0 1 0 .94 0a.47.47 0 1 0-.94 0z';

/** Each has a shape of its own, so none depends on its color. */
const SIGNALS = {
  go: { plate: DISC, fill: 'var(--accent)', ink: INK, mark: 'M-.1-.18.2 0-.1.18zM-.01-.09v.18' },
  stop: { plate: 'M-.2-.48h.4l.28.28v.4l-.28.28h-.4l-.28-.28v-.4z', fill: '#c62f21', ink: '#fff', mark: 'M-.24 0h.48' },
  yes: { plate: DISC, fill: '#1f8a55', ink: '#fff', mark: 'M-.22.02l.15.16.29-.34' },
  no: { plate: DISC, fill: '#5c4e3f', ink: '#fff', mark: 'M-.17-.17l.34.34m0-.34-.34.34' },
};

interface SignalProps {
  kind: keyof typeof SIGNALS;
  x: number;
  y: number;
  size: number;
  /** It has just come up, in answer to something. */
  popped?: boolean;
}

/** A wordless sign, for use inside an `<svg>`. */
export function Signal({ kind, x, y, size, popped }: SignalProps): ReactNode {
  const { plate, fill, ink, mark } = SIGNALS[kind];
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} data-signal={kind}>
      <g className={popped ? styles.popped : undefined} strokeLinecap="round" strokeLinejoin="round">
        <path d={plate} fill={fill} stroke={kind === 'go' ? INK : '#fff'} strokeWidth={0.05} />
        <path d={mark} fill="none" stroke={ink} strokeWidth={0.13} />
      </g>
    </g>
  );
}
