import { useMemo, type ReactNode } from 'react';
import { classes } from '../../../ui/classes';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import type { BoardProps } from '../../contract';
import { At } from '../../sheets/parts';
import { ChoiceAt } from '../model-and-choices/ChoiceAt';
import { Differences } from '../model-and-choices/Differences';
import { PatternTile } from '../model-and-choices/PatternTile';
import type { Face } from '../model-and-choices/patterns';
import { differenceMissed } from '../model-and-choices/round';
import { useScenery } from '../model-and-choices/useScenery';
import styles from './Board.module.css';
import { panelsOf } from './layout';
import { isColored } from './levels';
import { originalsOf, type DiscriminationState } from './rules';

/** A framed picture of some tiles, and its copy in tiles that can be chosen. A pick is ringed in both. */
export function SpotBoard({ state, limits }: BoardProps<DiscriminationState>): ReactNode {
  const { t } = useWords();
  const { dials, choices, found, answer, missed } = state;
  const [picture, copy] = useMemo(() => panelsOf(dials.tiles, limits), [dials, limits]);
  const { left, top, width, height } = picture.area;
  const painted = useScenery() !== 'none';
  const colored = isColored(dials);
  const picked = found ? answer : missed;
  const change = found ? differenceMissed({ ...state, missed: answer }) : undefined;
  return (
    <>
      <svg
        className={classes(styles.picture, painted && styles.painted, !found && styles.comparing)}
        style={{ left, top, width, height }}
        viewBox={`${left} ${top} ${width} ${height}`}
        role="img"
        aria-label={t('visualDiscrimination.picture')}
      >
        {originalsOf(state).map((face, at) => (
          <At key={at} place={picture.places[at] as Place}>
            <PatternTile face={face} colored={colored} ring={at === picked} flat picture />
            {at === picked && <Differences cells={change} />}
          </At>
        ))}
      </svg>
      <div className={styles.copy} style={{ left: copy.area.left, top: copy.area.top, width, height }} />
      {copy.places.map((place, at) => (
        <ChoiceAt key={at} round={state} at={at} place={place} className={classes(!found && styles.comparing)}>
          <PatternTile face={choices[at] as Face} colored={colored} ring={at === picked} />
          {at === picked && <Differences cells={change} />}
        </ChoiceAt>
      ))}
    </>
  );
}
