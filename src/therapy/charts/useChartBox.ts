import { useSettings } from '../../settings/context';
import { useBoxSize } from '../../ui/useBoxSize';

const ZOOM = { standard: 1, large: 1.35, huge: 1.7 };
const NARROWEST = 300;

/** A ref for a chart's holder, and the width to draw in so that its words come out at the chosen size. */
export function useChartBox(): [(element: HTMLElement | null) => void, number] {
  const { size } = useSettings();
  const [ref, box] = useBoxSize();
  return [ref, Math.max(NARROWEST, (box?.width ?? 0) / ZOOM[size])];
}
