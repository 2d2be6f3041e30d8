import { useMemo, type ReactNode } from 'react';
import { seededRandom } from '../../../../tiles/random';
import { Chicken } from '../../../../ui/art/Chicken';
import { useWords } from '../../../../words/useWords';
import type { Area, Place } from '../../../boards/arrange';
import { inCells, roomiestCell } from '../../../boards/cells';
import { tileIn, type Facing } from '../../../boards/facing';
import { snake } from '../../../boards/snake';
import { facingPlace } from '../../../boards/wayRound';
import type { BoardProps } from '../../../contract';
import { LaidTile } from '../../../runner/LaidTile';
import { boxAt, OpenPlace } from '../../../runner/OpenPlace';
import { Tray } from '../../../runner/Tray';
import scene from '../scene.module.css';
import { useHens } from '../../../runner/useHens';
import { Bank, squareOf } from './Bank';
import { placesFor, splitFor } from './layout';
import styles from './PlanBoard.module.css';
import { banksOf, isAcross, type PlanState } from './rules';

const AREA_A_RIPPLE = 16000;

function ripples({ width, height }: Area): string {
  const random = seededRandom(1);
  const ripple = (): string =>
    `M${Math.round(random.float() * width)} ${Math.round((0.05 + 0.9 * random.float()) * height)}q8 7 16 0q8 7 16 0`;
  return Array.from({ length: Math.round((width * height) / AREA_A_RIPPLE) }, ripple).join('');
}

export function PlanBoard({ state, limits }: BoardProps<PlanState>): ReactNode {
  const { t, halfName } = useWords();
  const hens = useHens();
  const { dials, pile, line } = state;
  const { work, tray } = useMemo(() => splitFor(dials.pile, limits), [dials.pile, limits]);
  const places = snake(placesFor(dials.pile), work);
  const [near, far, bridge] = [places[0] as Place, places.at(-1) as Place, places.slice(1, -1)];
  const onTray = inCells(dials.pile, roomiestCell(dials.pile, tray), tray);
  const [from, to] = banksOf(state);
  const label = t('executiveFunction.plan.banks', { from: halfName(from), to: halfName(to), tiles: bridge.length });

  function tileFrom(lying: Facing, index: number): ReactNode {
    const tile = tileIn(lying);
    const at = line.findIndex((laid) => tileIn(laid).id === tile.id);
    const laid = line[at];
    return laid ? (
      <LaidTile
        key={tile.id}
        tile={tile}
        place={facingPlace(bridge[at] as Place, laid)}
        label={t('executiveFunction.plan.laid', { first: halfName(laid[0]), second: halfName(laid[1]) })}
        colored={dials.colored}
        layer={2}
      />
    ) : (
      <LaidTile
        key={tile.id}
        tile={tile}
        place={facingPlace(onTray[index] as Place, lying)}
        choice={tile.id}
        colored={dials.colored}
        draggable
      />
    );
  }

  return (
    <>
      <Tray area={tray} />
      <svg className={scene.scene} role="img" aria-label={label}>
        <rect className={styles.water} width={work.width} height={work.height} />
        <path className={styles.ripples} d={ripples(work)} />
        <Bank place={near} number={from} colored={dials.colored} />
        <Bank place={far} number={to} colored={dials.colored} far />
      </svg>
      {bridge.map((place, at) => at >= line.length && <OpenPlace key={at} place={place} next={at === line.length} />)}
      {pile.map(tileFrom)}
      {hens && (
        <div className={styles.hen} style={boxAt(isAcross(state) ? squareOf(far, 1) : squareOf(near, -1), 1)}>
          <Chicken />
        </div>
      )}
    </>
  );
}
