import { useState } from 'react';
import { useResizeWatch } from './useResizeWatch';

export interface BoxSize {
  readonly width: number;
  readonly height: number;
}

/** A ref for an element, and the size inside its border once that is known. */
export function useBoxSize(): [(element: HTMLElement | null) => void, BoxSize | undefined] {
  const [size, setSize] = useState<BoxSize>();
  const ref = useResizeWatch(({ clientWidth: width, clientHeight: height }) =>
    setSize((last) => (last?.width === width && last.height === height ? last : { width, height })),
  );
  return [ref, size];
}
