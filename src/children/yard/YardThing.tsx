import type { CSSProperties, ReactNode } from 'react';
import { classes } from '../../ui/classes';
import type { Box } from '../../ui/input/geometry';
import { Target } from '../../ui/input/Target';
import { playEffect } from '../../ui/sound/effects';
import { phrase, type Phrase } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import { Shine } from './Sparkles';
import type { Drawing, Says } from './things/drawing';
import { SPROUTING } from './things/fixtures';
import { ThingArt } from './things/ThingArt';
import { useBeat, type Show } from './useShow';
import styles from './Yard.module.css';

export const placedAt = ({ x, y, width, height }: Box): CSSProperties => ({ left: x, top: y, width, height });

const TURN_MS = 600;
const SILENT_TURN_MS = 250;
const FINALE_MS = 2100;

function phraseOf(says: Says): Phrase {
  if (typeof says === 'number') return phrase('errands.say.count', { number: { number: says } });
  const [first = 0, second] = says.colors;
  return second === undefined
    ? phrase('yard.say.color', { color: { color: first } })
    : phrase('common.say.tile', { first: { color: first }, second: { color: second } });
}

interface YardThingProps {
  id: string;
  box: Box;
  drawing: Drawing;
  label: string;
  /** What it says once its parts have had their turns, if not its label. */
  closing?: string;
  /** It has a sprout beside it. */
  growing?: boolean;
  isNew?: boolean;
  /** Of all that is new here, it is to be touched first. */
  newest?: boolean;
  show: Show;
  onTouch?(): void;
}

/** Something that stands in the yard. Touched, it moves and counts itself or says its colors. */
export function YardThing(props: YardThingProps): ReactNode {
  const { id, box, drawing, label, closing = label, growing, isNew, newest = false, show, onTouch } = props;
  const { text } = useWords();
  const turn = useBeat(show, id);

  function touch(): void {
    playEffect(isNew ? 'chime' : 'clack', 0.6);
    show.perform(id, [
      ...drawing.parts.map(({ says }) =>
        says === undefined ? { ms: SILENT_TURN_MS } : { words: text(phraseOf(says)), ms: TURN_MS },
      ),
      { words: closing, ms: FINALE_MS },
    ]);
    onTouch?.();
  }

  return (
    <Target
      look="bare"
      label={label}
      className={classes(styles.thing, turn !== undefined && styles.performing)}
      style={placedAt(box)}
      data-plot={id}
      data-new={isNew ? '' : undefined}
      onActivate={touch}
    >
      {isNew && <Shine who={id} newest={newest} show={show} />}
      <ThingArt drawing={drawing} turn={turn} className={styles.art} />
      {growing && <ThingArt drawing={SPROUTING} className={styles.beside} />}
    </Target>
  );
}
