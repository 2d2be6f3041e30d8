import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Hen } from '../../../ui/art/Hen';
import { Icon } from '../../../ui/art/Icon';
import { classes } from '../../../ui/classes';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import type { BoardProps } from '../../contract';
import { ErrandScene } from '../../errands/ErrandScene';
import type { Pip } from '../../errands/faces';
import { PipShape } from '../../errands/PipCard';
import { useErrandLayout } from '../../errands/useErrandLayout';
import { Choice, type ChoiceProps } from '../../runner/Choice';
import { BigHalf, onPip, squareAt } from './BigHalf';
import styles from './Board.module.css';
import { Bowl } from './Bowl';
import { ADD, BACK, DONE, givenCard, isOutlined, type GiveState } from './give';
import { halfWithButtons } from './layout';

const UNIT = '-0.5 -0.5 1 1';

function Buttons({ state, places }: { state: GiveState; places: Record<'back' | 'add' | 'done', Place> }): ReactNode {
  const { t } = useWords();
  const { errand, supply, given, thing, lesson, ended } = state;
  const pip = supply[0] as Pip;
  const starting = given === 0 && lesson.length === 0;
  const button = (id: keyof typeof places): ChoiceProps => ({
    id,
    look: 'button',
    className: styles.button,
    style: squareAt(places[id]),
    label: t(`countingOut.say.give.${id}`),
  });
  return (
    <div className={classes(ended && styles.over)}>
      <Choice {...button(ADD)} keypad>
        <svg viewBox={UNIT} className={classes(styles.bowl, starting && styles.beckoning)} aria-hidden>
          <Bowl pip={pip} thing={thing} empty={given === supply.length} />
        </svg>
      </Choice>
      <Choice {...button(DONE)} look="accent" className={classes(styles.button, given === 0 && styles.notYet)}>
        {useSettings().look === 'playful' && <Hen hen={errand.hen} className={styles.asker} />}
        <Icon name="check" className={styles.check} />
      </Choice>
      <Choice {...button(BACK)} keypad>
        <svg viewBox={UNIT} className={styles.back} aria-hidden>
          <g transform="translate(-0.2 -0.18)">
            <PipShape pip={{ ...pip, r: 0.17 }} thing={thing} />
          </g>
          <path d="M.1-.2C.3-.18.3.05.26.34M.1.2.26.36.43.2M-.36.26h.3" />
        </svg>
      </Choice>
    </div>
  );
}

export function GiveBoard({ state, limits }: BoardProps<GiveState>): ReactNode {
  const { errand, supply, wanted, given, lesson, ended } = state;
  const { half, buttons } = halfWithButtons(useErrandLayout(limits).task, 3);
  const [back, add, done] = buttons as [Place, Place, Place];
  const moment = lesson.length > 0 ? 'teaching' : ended ? 'solved' : 'asking';
  const newest = onPip(half, supply[Math.max(0, given - 1)] as Pip, 0);
  const from = { x: (add.x - newest.x) / half.side, y: (add.y - newest.y) / half.side };
  const outlines = moment === 'asking' && isOutlined(state) ? supply.slice(given, wanted) : [];
  return (
    <>
      <ErrandScene
        errand={errand}
        limits={limits}
        moment={moment}
        brought={moment === 'solved' ? given : 0}
        from={half}
      />
      <Buttons state={state} places={{ back, add, done }} />
      <BigHalf
        card={givenCard(moment === 'solved' ? { ...state, thing: errand.thing } : state)}
        place={half}
        lit={lesson[0]?.lit}
        from={moment === 'asking' ? from : undefined}
      />
      {outlines.map((pip, at) => (
        <div key={given + at} className={styles.outline} style={squareAt(onPip(half, pip, 2 * pip.r))} />
      ))}
    </>
  );
}
