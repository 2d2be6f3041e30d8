import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { TARGET_MIN, TILE_MIN } from '../../../settings/sizes';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useTextSize } from '../../../ui/theme/useTextSize';
import { useWords } from '../../../words/useWords';
import type { Piece } from '../../layout/piece';
import { boxAround, essential, isInFrame, onScreen, shows, toScreen, type Camera, type Size } from './camera';
import { Flight, type Arrival } from './Flight';
import { READABLE, sightsOf } from './follow';
import { hitAreas, needsStandIn, type HitArea } from './hit-areas';
import { isFitting, piecesInPlay, type Ghost, type TableProps } from './places';
import { placeName, PlaceTarget } from './PlaceTarget';
import { Scene } from './Scene';
import { spareCorner, type Spare } from './spare';
import { StandIns } from './StandIns';
import styles from './TableView.module.css';
import { useCamera } from './useCamera';
import { CLOSEST, useZoom } from './useZoom';

export interface PictureProps extends Pick<TableProps, 'onPlace'> {
  pieces: readonly Piece[];
  ghosts: readonly Ghost[];
  newest: Piece;
  arrival: Arrival | undefined;
  size: Size;
  /** Tiles stay readable, even if some of the table must then be out of view. */
  follows: boolean;
  /** Someone who came from the open places is `looking`, and no tag may cover the table, or is `placing` a tile. */
  purpose: 'playing' | 'looking' | 'placing';
  /** Is told where a call would hide no place. */
  onSpare?: ((spare: Spare) => void) | undefined;
  /** Goes to the other picture, if there is one. */
  onSwitch: (() => void) | undefined;
}

/** The whole ghost can be pressed, and not only its square. */
function Reach({ area, camera }: { area: HitArea; camera: Camera }): ReactNode {
  const { piece } = area.ghost;
  const { x, y } = toScreen(piece, camera);
  const transform = `translate(${x - area.x}px, ${y - area.y}px) rotate(${piece.angle + camera.turn}deg)`;
  return <span className={styles.reach} style={{ width: 2 * camera.scale, height: camera.scale, transform }} />;
}

/** The table, to pan and zoom, with its buttons along the edge that has room to spare. */
export function WholeTable(props: PictureProps): ReactNode {
  const { pieces, ghosts, arrival, newest, size, follows, purpose, onPlace, onSwitch, onSpare } = props;
  const { t, text } = useWords();
  const print = useSettings().size;
  const least = TARGET_MIN[print];
  const em = useTextSize();
  const wide = size.width > size.height;
  const frame = { width: size.width - (wide ? least + 12 : 0), height: size.height - (wide ? 0 : least + 12) };

  const [overview, setOverview] = useState(false);
  const sights = follows && !overview ? sightsOf(ghosts, newest, arrival !== undefined) : undefined;
  const aimed = useCamera(pieces, ghosts, frame, sights);
  const inPlay = piecesInPlay(pieces, ghosts);
  const cropped = !shows(boxAround(inPlay, aimed.turn, essential), aimed);
  const { surface, picture, settled, closer, reset } = useZoom(frame, onScreen(boxAround(inPlay, aimed.turn), aimed));
  const camera = useMemo(() => {
    const [x, y] = settled.apply([aimed.x, aimed.y]);
    return { ...aimed, x, y, scale: aimed.scale * settled.k };
  }, [aimed, settled]);
  const areas = useMemo(
    () => hitAreas(ghosts, camera, least).filter((area) => purpose !== 'looking' || !needsStandIn(area, camera)),
    [ghosts, camera, least, purpose],
  );
  const tooSmall = purpose === 'placing' && camera.scale < TILE_MIN[print];
  const tagged = areas.filter((area) => needsStandIn(area, camera) || (tooSmall && isFitting(area.ghost)));

  const spare = spareCorner(areas, size, em);
  useEffect(() => onSpare?.(spare), [onSpare, spare]);

  // A zoom gives way when the play goes on out of its sight.
  const hinted = ghosts.find(({ state }) => state === 'hinted')?.piece;
  const keepInSight = useEffectEvent((piece: Piece) => {
    if (!isInFrame(toScreen(piece, camera), frame, camera.scale / 2)) reset();
  });
  useEffect(() => keepInSight(hinted ?? newest), [hinted, newest, aimed]);

  function fit(): void {
    setOverview(overview || cropped);
    reset();
  }

  function lookCloser(): void {
    if (overview && camera.scale < READABLE) {
      setOverview(false);
      reset();
    } else closer(toScreen(newest, aimed));
  }

  const zoomed = settled.k > 1;
  // The way to the other picture comes first; pinching and the wheel zoom without any button.
  const zoomButtons = Math.floor((Math.min(size.width, size.height) - 14) / (least + 6)) - (onSwitch ? 1 : 0);
  const closest = settled.k >= CLOSEST;
  return (
    <>
      <div ref={surface} className={styles.surface} data-zoomed={zoomed ? '' : undefined}>
        <div ref={picture} className={styles.zoomed}>
          <Scene pieces={pieces} ghosts={ghosts} camera={aimed} newest={newest} arriving={arrival?.piece.tile?.id} />
        </div>
        <StandIns areas={tagged} camera={camera} />
        {onPlace &&
          areas.map((area) => (
            <PlaceTarget
              key={area.ghost.id}
              ghost={area.ghost}
              label={text(placeName(area.ghost))}
              onPlace={onPlace}
              className={styles.hitArea}
              style={{ left: area.x - area.side / 2, top: area.y - area.side / 2, width: area.side, height: area.side }}
            >
              {!tagged.includes(area) && <Reach area={area} camera={camera} />}
            </PlaceTarget>
          ))}
      </div>
      <div className={styles.tools} data-along={wide ? 'side' : 'bottom'}>
        {zoomButtons > 1 && (zoomed || cropped) && !closest && (
          <Target look="bare" className={styles.tool} data-unscanned label={t('table.fit')} onActivate={fit}>
            <Icon name="fit" />
          </Target>
        )}
        {zoomButtons > 0 && (
          <Target
            look="bare"
            className={styles.tool}
            data-unscanned
            label={t(closest ? 'table.fit' : 'table.closer')}
            keypad={!closest}
            onActivate={closest ? fit : lookCloser}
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
