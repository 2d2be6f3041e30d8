import { AnimatePresence, m } from 'framer-motion';
import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Chicken } from '../../../ui/art/Chicken';
import { useMotion } from '../../../ui/theme/useMotion';
import { cos, sin, type Piece } from '../../layout/piece';

const SIDE = 1.3;
const HOP_ON = { opacity: 1, x: [-1.2, -0.6, 0, 0, 0], y: [-0.8, -1.3, 0, -0.25, 0] };
const HOP_OFF = { opacity: [1, 1, 0], x: [0, 0.7, 1.6], y: [0, -1, -0.6] };

/** A hen on each double that still lacks a toe. She stands on its upper half and leaves the other to be read. */
export function Hens({ pieces, turnedBy = 0 }: { pieces: readonly Piece[]; turnedBy?: number }): ReactNode {
  const { look } = useSettings();
  const moves = useMotion();
  if (look === 'plain') return null;
  const unfinished = new Set(pieces.flatMap((piece) => (piece.tile ? [] : [pieces[piece.parent]])));

  return (
    <AnimatePresence initial={false}>
      {pieces.map((piece) => {
        if (piece.joint !== 'double' || !unfinished.has(piece)) return null;
        const up = sin(piece.angle + turnedBy) > 0 ? -0.72 : 0.72;
        const [x, y] = [piece.x + up * cos(piece.angle), piece.y + up * sin(piece.angle)];
        return (
          <g key={piece.needs} data-hen="" transform={`translate(${x} ${y}) rotate(${-turnedBy})`}>
            <m.g
              initial={moves && { opacity: 0 }}
              animate={moves ? { ...HOP_ON, transition: { delay: 0.35, duration: 0.6 } } : { opacity: 1 }}
              exit={moves ? { ...HOP_OFF, transition: { delay: 0.4, duration: 0.6 } } : undefined}
            >
              <Chicken x={-SIDE * 0.55} y={-SIDE * 0.95} width={SIDE} height={SIDE} />
            </m.g>
          </g>
        );
      })}
    </AnimatePresence>
  );
}
