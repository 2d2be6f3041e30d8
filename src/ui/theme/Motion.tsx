import { LazyMotion, MotionConfig, type FeatureBundle } from 'framer-motion';
import type { ReactNode } from 'react';
import { EASE, useMotion } from './useMotion';

const loadFeatures = async (): Promise<FeatureBundle> => (await import('./motionFeatures')).default;

const MOVE = { duration: 0.42, ease: EASE } as const;

/** Lets the `m` components inside it animate, when the settings allow. */
export function Motion({ children }: { children: ReactNode }): ReactNode {
  const moves = useMotion();
  return (
    <LazyMotion features={loadFeatures} strict>
      <MotionConfig reducedMotion={moves ? 'never' : 'always'} transition={moves ? MOVE : { duration: 0 }}>
        {children}
      </MotionConfig>
    </LazyMotion>
  );
}
