import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { tileOf } from '../../../tiles/tile';
import { Chicken } from '../../../ui/art/Chicken';
import { DominoShape } from '../../../ui/tile/Domino';
import { openLayout } from '../../layout/layout';
import type { Rules } from '../../rules/houseRules';
import { handScore } from '../../rules/score';
import { GhostShape } from '../table/GhostShape';
import { Starter } from '../table/Scene';
import styles from './HouseRules.module.css';
import type { RuleTopic } from './ruleCards';

type Picture = (props: { rules: Rules }) => ReactNode;

function Hen({ x, y, side }: { x: number; y: number; side: number }): ReactNode {
  return useSettings().look === 'playful' && <Chicken x={x} y={y} width={side} height={side} />;
}

function Sum({ x, children }: { x: number; children: string }): ReactNode {
  return (
    <text className={styles.sum} transform={`translate(${x} 0.4) scale(0.01)`}>
      {children}
    </text>
  );
}

const Yard = ({ x }: { x: number }): ReactNode =>
  [-1, 0, 1].map((at) => <DominoShape key={at} x={x + 0.55 * at} y={0.1 * at * at} angle={90 + 14 * at} />);

/** Each is drawn in half tiles, within ±4 by ±2.1. */
const PICTURES: Record<RuleTopic, Picture> = {
  deal: ({ rules }) => (
    <>
      {[tileOf(1, 4), tileOf(2, rules.set), tileOf(3, 5)].map((tile, at) => (
        <DominoShape key={tile.id} tile={tile} x={-2.9 + 1.15 * at} angle={90} picture />
      ))}
      <Yard x={2.2} />
    </>
  ),
  start: ({ rules: { set, arms } }) => {
    const { pieces } = openLayout(tileOf(set, set), arms);
    return (
      <g transform={`scale(${arms === 4 ? 0.8 : 0.58})`}>
        <Starter pieces={pieces} />
        <DominoShape tile={tileOf(set, set)} picture />
        {pieces.slice(1).map((arm) => (
          <GhostShape key={arm.place} pose={arm} needs={set} state="open" />
        ))}
      </g>
    );
  },
  match: () => (
    <>
      <DominoShape tile={tileOf(1, 3)} x={-2.5} y={0.75} picture />
      <DominoShape tile={tileOf(3, 4)} x={-0.44} y={0.75} picture />
      <GhostShape pose={{ x: 1.66, y: 0.75, angle: 0 }} needs={4} state="open" />
      <DominoShape tile={tileOf(2, 4)} x={2.2} y={-0.8} angle={168} ring picture />
    </>
  ),
  draw: () => (
    <>
      <Hen x={-3.8} y={-1.1} side={2.2} />
      <Yard x={0} />
      <DominoShape tile={tileOf(2, 6)} x={2.6} y={-0.2} angle={102} ring picture />
    </>
  ),
  foot: () => (
    <>
      <DominoShape tile={tileOf(2, 5)} x={-1.9} picture />
      <DominoShape tile={tileOf(5, 5)} x={-0.34} angle={90} picture />
      <DominoShape tile={tileOf(1, 5)} x={1.24} angle={180} picture />
      {[-1, 1].map((side) => (
        <GhostShape key={side} pose={{ x: 1.2, y: 1.28 * side, angle: 14 * side }} needs={5} state="open" />
      ))}
      <Hen x={-1.1} y={-1.95} side={1.3} />
    </>
  ),
  call: () => (
    <>
      <Hen x={-2.4} y={-1.3} side={2.6} />
      <DominoShape tile={tileOf(1, 2)} x={1.3} angle={90} ring picture />
    </>
  ),
  count: ({ rules }) => {
    const hand = [tileOf(1, 2), tileOf(2, 3)];
    return (
      <>
        {hand.map((tile, at) => (
          <DominoShape key={tile.id} tile={tile} x={-2.4 + 2.1 * at} angle={90} picture />
        ))}
        <Sum x={-1.35}>+</Sum>
        <Sum x={1.7}>{`= ${handScore(hand, rules)}`}</Sum>
      </>
    );
  },
};

export function RulePicture({ topic, rules }: { topic: RuleTopic; rules: Rules }): ReactNode {
  const Drawing = PICTURES[topic];
  return (
    <svg className={styles.picture} viewBox="-4 -2.15 8 4.3" aria-hidden>
      <Drawing rules={rules} />
    </svg>
  );
}
