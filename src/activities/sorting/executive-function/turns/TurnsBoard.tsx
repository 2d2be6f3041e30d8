import type { CSSProperties, ReactNode } from 'react';
import { Chicken } from '../../../../ui/art/Chicken';
import { classes } from '../../../../ui/classes';
import { Half } from '../../../../ui/tile/Domino';
import { useWords } from '../../../../words/useWords';
import { tileIn } from '../../../boards/facing';
import { facingPlace } from '../../../boards/wayRound';
import type { BoardProps } from '../../../contract';
import { Choice } from '../../../runner/Choice';
import dealing from '../../../runner/dealing.module.css';
import { LaidTile } from '../../../runner/LaidTile';
import { At } from '../../../sheets/parts';
import { NestPicture } from '../../NestPicture';
import scene from '../scene.module.css';
import { Signal } from '../Signal';
import { trialOf } from '../trials';
import { useHens } from '../../../runner/useHens';
import { isSigned, numberBy, RULE_PAIRS, ruleAt } from './halfRules';
import { layOut } from './layout';
import { nestFor, type TurnsState } from './rules';
import { Seesaw } from './Seesaw';
import styles from './TurnsBoard.module.css';

export function TurnsBoard({ state, limits }: BoardProps<TurnsState>): ReactNode {
  const { t, halfName } = useWords();
  const hens = useHens();
  const { dials, at, sorted } = state;
  const { tile, nests } = layOut(state.nests.length, limits);
  const [halves, rule] = [trialOf(state), ruleAt(dials, at)];
  const home = sorted ? nests[state.nests.indexOf(numberBy(rule, halves))] : undefined;
  const inNest = home && { x: home.left + home.width / 2, y: home.top + home.height / 2, side: home.height / 2.6 };
  const reach = limits.width / 2 / Math.max(1, tile.side);

  return (
    <>
      <svg className={scene.scene} aria-hidden>
        <At place={tile}>
          <Seesaw
            rules={RULE_PAIRS[dials.rules]}
            up={isSigned(dials, at) ? rule : undefined}
            arm={Math.min(1.75, reach - 0.8)}
          />
          {hens && reach > 3.5 && <Chicken hen={2} x={-3.45} y={0.2} width={1} height={1} />}
        </At>
      </svg>
      {state.nests.map((number, index) => {
        const box = nests[index];
        return (
          box && (
            <Choice
              key={number}
              id={nestFor(number)}
              className={styles.nest}
              style={{ ...box, '--label': `${0.62 * Math.min(box.width, box.height)}px` } as CSSProperties}
              label={t('executiveFunction.turns.nest', { number: halfName(number) })}
            >
              <NestPicture width={box.width} height={box.height} />
              <Half className={styles.number} number={number} colored={dials.colored} />
            </Choice>
          )
        );
      })}
      <LaidTile
        key={at}
        tile={tileIn(halves)}
        place={facingPlace({ ...tile, ...inNest }, halves)}
        label={t('executiveFunction.turns.tile', { top: halfName(halves[0]), bottom: halfName(halves[1]) })}
        colored={dials.colored}
        className={sorted ? styles.sorted : dealing.dealt}
        spent={sorted}
        layer={2}
      />
      {home && (
        <svg className={classes(scene.scene, styles.above)} aria-hidden>
          <Signal kind="yes" x={home.left + home.width / 2} y={home.top} size={home.height * 0.45} popped />
        </svg>
      )}
    </>
  );
}
