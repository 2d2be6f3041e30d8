import { LazyMotion, MotionConfig, type FeatureBundle } from 'framer-motion';
import type { ReactNode } from 'react';
import { useMotion } from './useMotion';

const loadFeatures = async (): Promise<FeatureBundle> => (await import('./motionFeatures')).default;

const MOVE = { duration: 0.42, ease: [0.2, 0.7, 0.3, 1] } as const;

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
