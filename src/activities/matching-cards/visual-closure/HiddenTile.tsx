import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { classes } from '../../../ui/classes';
import { PatternTile } from '../model-and-choices/PatternTile';
import type { Round } from '../model-and-choices/round';
import { useScenery } from '../model-and-choices/useScenery';
import { BrokenOutline } from './BrokenOutline';
import { cellsShowing, type Cover } from './cover';
import styles from './Cover.module.css';
import { Fence } from './Fence';
import { Hen, Wing } from './Wing';

interface HiddenTileProps extends Pick<Round, 'model' | 'found'> {
  cover: Cover;
  flat?: boolean;
}

/** The model under its cover, which gives way once the model is found. Until then, no hidden pip is drawn. */
export function HiddenTile({ model, found, cover, flat }: HiddenTileProps): ReactNode {
  const scenery = useScenery();
  const { look } = useSettings();
  const showing = found || cover.kind === 'outline' ? undefined : cellsShowing(cover.bars);
  const tile = <PatternTile face={model} showing={showing} pips="round" flat={flat} colored picture />;
  return (
    <g className={classes(styles[scenery], found && styles.found)}>
      {cover.kind === 'wing' && scenery === 'playful' && <Hen facing={cover.facing} />}
      {cover.kind === 'outline' && <BrokenOutline model={model} {...cover} />}
      {cover.kind === 'outline' ? found && <g className={styles.completed}>{tile}</g> : tile}
      {cover.kind === 'wing' && <Wing {...cover} feathered={look === 'playful'} />}
      {cover.kind === 'fence' && <Fence bars={cover.bars} />}
    </g>
  );
}
