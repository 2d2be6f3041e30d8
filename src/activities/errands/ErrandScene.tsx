import type { CSSProperties, ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { Hen } from '../../ui/art/Hen';
import type { Area } from '../boards/arrange';
import type { BoardLimits } from '../contract';
import { useHens } from '../runner/useHens';
import { Delivery } from './Delivery';
import type { Errand } from './errand';
import { Confetti } from './scenery/Confetti';
import { CORNERS } from './scenery/corners';
import { Landscape } from './scenery/Landscape';
import { castPlaces } from './scenery/places';
import { boxOf, Prop } from './scenery/Prop';
import styles from './scenery/scenery.module.css';
import { useErrandLayout } from './useErrandLayout';
import { useGifts } from './useGifts';

export interface ErrandSceneProps {
  errand: Errand;
  limits: BoardLimits;
  /** `asking` while the hen waits, `teaching` during a lesson, and `solved` once she has her things. */
  moment: 'asking' | 'teaching' | 'solved';
  /** How many things she has been brought. They fly to her one by one from `from`, a point on the felt. */
  brought?: number;
  from?: { readonly x: number; readonly y: number };
  /** In place of the things' own color. */
  color?: string;
}

const MOODS = { asking: 'idle', teaching: 'kind', solved: 'happy' } as const;

function Cast(props: ErrandSceneProps & { cast: Required<Area>; gifts: number }): ReactNode {
  const { errand, limits, moment, brought, from, color, cast, gifts } = props;
  const { landmark, hen, holder, horizon } = castPlaces(cast);
  const beside = cast.height > cast.width;
  const patch = beside
    ? { patchLeft: cast.left + cast.width + 6, patchTop: horizon + 14 }
    : { patchLeft: 8, patchTop: cast.top + cast.height };
  const side = holder.side * 0.36;
  const visitor = beside
    ? { left: cast.left - 4, top: holder.top - side * 0.25, side }
    : { left: holder.left - side * 0.7, top: holder.top + holder.side - side, side };
  return (
    <>
      <Landscape thing={errand.thing} width={limits.width} height={limits.height} horizon={horizon} {...patch} />
      {useHens() && <Prop place={landmark}>{CORNERS[errand.thing].landmark}</Prop>}
      <Hen hen={errand.hen} mood={MOODS[moment]} gifts={gifts} className={styles.prop} style={boxOf(hen)} />
      <Delivery
        thing={errand.thing}
        holder={holder}
        visitor={visitor}
        brought={brought}
        from={from}
        color={color}
        solved={moment === 'solved'}
      />
    </>
  );
}

/** Where the task has all the room, she comes up behind it to cheer, on the side away from the answer. */
function Peep({ errand, limits: { width, height }, from, gifts }: ErrandSceneProps & { gifts: number }): ReactNode {
  const side = Math.min(width, height) * 0.4;
  const onRight = from !== undefined && from.x < width / 2;
  const place = { left: onRight ? width - side * 0.8 : -side * 0.2, top: height - side * 0.85, side };
  return (
    <>
      <div className={styles.clipped}>
        <div className={styles.peep} style={{ ...boxOf(place), '--x': onRight ? '100%' : '-100%' } as CSSProperties}>
          <Hen hen={errand.hen} mood="happy" left={onRight} gifts={gifts} />
        </div>
      </div>
      <Confetti x={from?.x ?? width / 2} y={from?.y ?? height / 2} reach={side} />
    </>
  );
}

/** A corner of the yard with no one in it, for a board that sets out its own hens. It goes first in a board. */
export function Backdrop({
  errand,
  limits: { width, height },
}: Pick<ErrandSceneProps, 'errand' | 'limits'>): ReactNode {
  const horizon = Math.min(width, height) * 0.2;
  return (
    <Landscape
      thing={errand.thing}
      width={width}
      height={height}
      horizon={horizon}
      patchLeft={8}
      patchTop={horizon + 12}
    />
  );
}

/** The backdrop, and the hen who waits in the layout's `cast`. It goes first in a board, and takes no presses. */
export function ErrandScene(props: ErrandSceneProps): ReactNode {
  const { errand, limits, moment } = props;
  const { cast } = useErrandLayout(limits);
  const gifts = useGifts(errand.hen);
  if (useSettings().look === 'plain') return null;
  if (cast) return <Cast {...props} cast={cast} gifts={gifts} />;
  return (
    <>
      <Backdrop errand={errand} limits={limits} />
      {moment === 'solved' && <Peep {...props} gifts={gifts} />}
    </>
  );
}
