import { useEffect, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { TARGET_MIN } from '../../../settings/sizes';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { Half } from '../../../ui/tile/Domino';
import { useWords } from '../../../words/useWords';
import type { Piece } from '../../layout/piece';
import { isInFrame, toScreen, type Camera, type Size } from './camera';
import { Flight, type Arrival } from './Flight';
import { hitAreas, type HitArea } from './hit-areas';
import type { Ghost, TableProps } from './places';
import { PlaceTarget } from './PlaceTarget';
import { Scene } from './Scene';
import styles from './TableView.module.css';
import { useCamera } from './useCamera';
import { CLOSEST, useZoom } from './useZoom';

export interface PictureProps extends Pick<TableProps, 'onPlace'> {
  pieces: readonly Piece[];
  ghosts: readonly Ghost[];
  newest: Piece;
  arrival: Arrival | undefined;
  size: Size;
  /** Goes to the other picture, if there is one. */
  onSwitch: (() => void) | undefined;
}

/** What lies inside a hit area: the whole ghost can be pressed too, and one that is far off gets a stand-in. */
function Reach({ area, camera }: { area: HitArea; camera: Camera }): ReactNode {
  const { piece } = area.ghost;
  const { x, y } = toScreen(piece, camera);
  const [dx, dy] = [x - area.x, y - area.y];
  if (Math.hypot(dx, dy) > (area.side + camera.scale) / 2)
    return <Half className={styles.standIn} number={piece.needs} />;
  const transform = `translate(${dx}px, ${dy}px) rotate(${piece.angle + camera.turn}deg)`;
  return <span className={styles.reach} style={{ width: 2 * camera.scale, height: camera.scale, transform }} />;
}

/** The whole table, to pan and zoom, with its buttons along the edge that has room to spare. */
export function WholeTable(props: PictureProps): ReactNode {
  const { pieces, ghosts, arrival, newest, size, onPlace, onSwitch } = props;
  const { t } = useWords();
  const least = TARGET_MIN[useSettings().size];
  const wide = size.width > size.height;
  const frame = { width: size.width - (wide ? least + 12 : 0), height: size.height - (wide ? 0 : least + 12) };
  const fitted = useCamera(pieces, ghosts, frame);
  const { surface, picture, settled, closer, reset } = useZoom(frame);
  const [x, y] = settled.apply([fitted.x, fitted.y]);
  const camera = { ...fitted, x, y, scale: fitted.scale * settled.k };

  const arrivesUnseen = arrival !== undefined && !isInFrame(toScreen(arrival.piece, camera), frame, camera.scale / 2);
  useEffect(() => {
    if (arrivesUnseen) reset();
  }, [arrivesUnseen, reset]);

  const zoomed = settled.k > 1;
  // The way to the other picture comes first; pinching and the wheel zoom without any button.
  const zoomButtons = Math.floor((Math.min(size.width, size.height) - 14) / (least + 6)) - (onSwitch ? 1 : 0);
  const closest = settled.k >= CLOSEST;
  return (
    <>
      <div ref={surface} className={styles.surface} data-zoomed={zoomed ? '' : undefined}>
        <div ref={picture} className={styles.zoomed}>
          <Scene pieces={pieces} ghosts={ghosts} camera={fitted} newest={newest} arriving={arrival?.piece.tile?.id} />
        </div>
        {onPlace &&
          hitAreas(ghosts, camera, least).map((area) => (
            <PlaceTarget
              key={area.ghost.id}
              ghost={area.ghost}
              onPlace={onPlace}
              className={styles.hitArea}
              style={{ left: area.x - area.side / 2, top: area.y - area.side / 2, width: area.side, height: area.side }}
            >
              <Reach area={area} camera={camera} />
            </PlaceTarget>
          ))}
      </div>
      <div className={styles.tools} data-along={wide ? 'side' : 'bottom'}>
        {zoomButtons > 1 && zoomed && !closest && (
          <Target look="bare" className={styles.tool} data-unscanned label={t('table.fit')} onActivate={reset}>
            <Icon name="fit" />
          </Target>
        )}
        {zoomButtons > 0 && (
          <Target
            look="bare"
            className={styles.tool}
            data-unscanned
            label={t(closest ? 'table.fit' : 'table.closer')}
            onActivate={() => (closest ? reset() : closer(toScreen(newest, fitted)))}
          >
            <Icon name={closest ? 'fit' : 'search'} />
          </Target>
        )}
        {onSwitch && (
          <Target
            look="bare"
            className={styles.tool}
            data-scan-last
            label={t('table.say.showPlaces')}
            onActivate={onSwitch}
          >
            <Icon name="grid" />
          </Target>
        )}
      </div>
      {arrival && <Flight key={arrival.piece.tile?.id} arrival={arrival} camera={camera} frame={surface} />}
    </>
  );
}
