import { useMemo, type ReactNode } from 'react';
import { Chicken } from '../../../../ui/art/Chicken';
import { useWords } from '../../../../words/useWords';
import type { Place } from '../../../boards/arrange';
import { inCells, roomiestCell } from '../../../boards/cells';
import { tileIn } from '../../../boards/facing';
import { facingPlace } from '../../../boards/wayRound';
import type { BoardProps } from '../../../contract';
import dealing from '../../../runner/dealing.module.css';
import { LaidTile } from '../../../runner/LaidTile';
import { Tray } from '../../../runner/Tray';
import { At } from '../../../sheets/parts';
import scene from '../scene.module.css';
import { Signal } from '../Signal';
import { trialOf } from '../trials';
import { useHens } from '../../../runner/useHens';
import { Chest, IN_CHEST } from './Chest';
import { kindsOf } from './deal';
import { KindSign } from './KindSign';
import { sceneIn, splitFor } from './layout';
import { idOf, ruleOf, type SecretState } from './rules';

/** In tile sides from the middle of the scene. */
const SPOTS = {
  beside: { chest: { x: -1.6, y: 0.05 }, signs: { x: 2, y: 0.3 } },
  over: { chest: { x: 0, y: -0.5 }, signs: { x: 0, y: 1.2 } },
};
const SIGN_PITCH = 1.04;

export function SecretBoard({ state, limits }: BoardProps<SecretState>): ReactNode {
  const { t } = useWords();
  const hens = useHens();
  const { dials, at, picked } = state;
  const { work, tray } = useMemo(() => splitFor(dials.choices, limits), [dials.choices, limits]);
  const places = inCells(dials.choices, roomiestCell(dials.choices, tray), tray);
  const { shape, side } = sceneIn(work);
  const placeOf = ({ x, y }: { x: number; y: number }): Place => ({
    x: work.width / 2 + x * side,
    y: work.height / 2 + y * side,
    side,
    angle: 0,
  });
  const chest = placeOf(SPOTS[shape].chest);
  const inChest = { ...chest, y: chest.y + IN_CHEST.y * side, side: IN_CHEST.side * side };
  const taken = picked === ruleOf(state);
  const kinds = kindsOf(dials);
  const names = kinds.map((kind) => t(`executiveFunction.secret.kind.${kind}`)).join(', ');

  return (
    <>
      <Tray area={tray} />
      <svg className={scene.scene} role="img" aria-label={t('executiveFunction.secret.kinds', { kinds: names })}>
        <At place={chest}>
          <Chest open={taken} />
          {hens && <Chicken hen={3} x={-2.4} y={0} width={1.1} height={1.1} />}
        </At>
        <At place={placeOf(SPOTS[shape].signs)}>
          {kinds.map((kind, index) => (
            <g key={kind} transform={`translate(${(index - (kinds.length - 1) / 2) * SIGN_PITCH} 0) scale(0.94)`}>
              <g className={scene.moving} opacity={picked && picked !== kind ? 0.35 : 1}>
                <KindSign kind={kind} colored={dials.colored} />
              </g>
              {picked === kind && <Signal kind={taken ? 'yes' : 'no'} x={0.2} y={-0.6} size={0.7} popped />}
            </g>
          ))}
        </At>
      </svg>
      {trialOf(state).map((offer, index) => {
        const chosen = offer.kind === picked;
        return (
          <LaidTile
            key={`${at} ${idOf(offer)}`}
            tile={tileIn(offer.halves)}
            place={facingPlace(chosen && taken ? inChest : (places[index] as Place), offer.halves)}
            choice={picked ? undefined : idOf(offer)}
            colored={dials.colored}
            className={picked && !chosen ? dealing.aside : dealing.dealt}
            spent={picked !== undefined}
          />
        );
      })}
    </>
  );
}
