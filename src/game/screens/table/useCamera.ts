import { useState } from 'react';
import type { Piece } from '../../layout/piece';
import { aim, type Camera, type Size } from './camera';

/** A camera that shows all the pieces, and moves only when it must. */
export function useCamera(pieces: readonly Piece[], size: Size): Camera {
  const [previous, setPrevious] = useState(() => aim(pieces, size));
  const camera = aim(pieces, size, previous);
  if (camera !== previous) setPrevious(camera);
  return camera;
}
