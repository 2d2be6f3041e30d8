import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Spot } from '../../../../session/remote/messages';
import { Target } from '../../../../ui/input/Target';
import { useBoxSize } from '../../../../ui/useBoxSize';
import { useWords } from '../../../../words/useWords';
import type { Frame } from './frame';
import insideSheet from './inside.css?url';
import styles from './Mirror.module.css';
import { startPainter, type Painter } from './painter';

const EMPTY_PAGE = `<!doctype html><link rel="stylesheet" href="${insideSheet}">`;

interface MirrorProps {
  frame: Frame;
  /** The picture is not live. */
  stale: boolean;
  onPoint(spot: Spot): void;
}

/** The client's screen, scaled to fit. A tap points there, and a key points at the right answer. */
export function Mirror({ frame, stale, onPoint }: MirrorProps): ReactNode {
  const { t } = useWords();
  const [measure, box] = useBoxSize();
  const [painter, setPainter] = useState<Painter>();
  const pressed = useRef<{ x: number; y: number }>(undefined);
  useLayoutEffect(() => painter?.paint(frame), [painter, frame]);

  const { width, height, touches } = frame;
  const scale = box ? Math.min(box.width / width, box.height / height) : 0;
  return (
    <div ref={measure} className={styles.room}>
      <div
        className={styles.screen}
        style={{ width: width * scale, height: height * scale }}
        data-stale={stale || undefined}
      >
        <iframe
          className={styles.page}
          style={{ width, height, scale }}
          title={t('otherScreen.mirror.title')}
          sandbox="allow-same-origin"
          srcDoc={EMPTY_PAGE}
          inert
          onLoad={({ currentTarget: { contentDocument } }) =>
            contentDocument && setPainter(startPainter(contentDocument))
          }
        />
        {touches.map(({ number, x, y }) => (
          <span key={number} className={styles.touch} style={{ left: x * scale, top: y * scale }} />
        ))}
        <Target
          look="bare"
          className={styles.glass}
          label={t('otherScreen.mirror.point')}
          data-mirror=""
          keypad
          disabled={stale}
          onPointerDown={({ clientX, clientY, currentTarget }) => {
            const { left, top } = currentTarget.getBoundingClientRect();
            pressed.current = { x: (clientX - left) / scale, y: (clientY - top) / scale };
          }}
          onActivate={(method) => {
            const spot = painter?.spotAt(method === 'touch' ? pressed.current : undefined);
            if (spot) onPoint(spot);
          }}
        />
      </div>
    </div>
  );
}
