import { useState } from 'react';
import type { Piece } from '../../layout/piece';
import { aim, type Camera, type Size } from './camera';
import { isOpen, type Ghost } from './places';

/** A camera that shows the tiles and the open places, and moves only when it must. */
export function useCamera(all: readonly Piece[], ghosts: readonly Ghost[], size: Size): Camera {
  const pieces = all.filter(
    (piece) => piece.tile || piece.joint === 'arm' || ghosts.some((ghost) => ghost.piece === piece && isOpen(ghost)),
  );
  const [previous, setPrevious] = useState(() => aim(pieces, size));
  const camera = aim(pieces, size, previous);
  if (camera !== previous) setPrevious(camera);
  return camera;
}
