import { useMemo, useState, type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { useWords } from '../../words/useWords';
import type { Plot } from './contents';
import { aboutThing } from './news';
import type { Site } from './places';
import { CALLERS, coop, nest, SPROUTING } from './things/fixtures';
import { drawingOf } from './things/ThingArt';
import type { Show } from './useShow';
import { YardThing } from './YardThing';

interface Shared {
  show: Show;
  /** What is to be touched first, of all that is new here. */
  newest: string | undefined;
  /** Is given what was new about the thing. */
  onTouch(news: readonly string[]): void;
}

function Grown({ plot, box, show, newest, onTouch }: Shared & { plot: Plot; box: Site }): ReactNode {
  const { id, grown, sprouts, news } = plot;
  const { t, text } = useWords();
  const { palette } = useSettings();
  const drawing = useMemo(() => (grown ? drawingOf(grown, palette) : SPROUTING), [grown, palette]);
  const about = grown && text(aboutThing(grown));
  return (
    <YardThing
      {...{ id, box, drawing, show }}
      label={about ?? t('yard.say.sprout.name')}
      closing={[about, sprouts && t('yard.say.sprout.touched')].filter(Boolean).join(' ')}
      growing={Boolean(grown) && sprouts}
      isNew={news.length > 0}
      newest={newest === id}
      onTouch={() => onTouch(news)}
    />
  );
}

/** Someone else looks out at each knock. */
function Coop({
  box,
  hen,
  visit,
  show,
  onTouch,
}: Omit<Shared, 'newest'> & { box: Site; hen: number; visit: number }): ReactNode {
  const { t } = useWords();
  const [knocks, setKnocks] = useState(visit);
  const callerAt = (knock: number): (typeof CALLERS)[number] => CALLERS[knock % CALLERS.length] ?? CALLERS[0];
  const { corner } = callerAt(knocks);
  const drawing = useMemo(() => coop(hen, corner), [hen, corner]);
  return (
    <YardThing
      {...{ box, drawing, show }}
      id="coop"
      label={t('yard.say.coop.name')}
      closing={t(`yard.say.coop.${callerAt(knocks + 1).name}`)}
      onTouch={() => {
        setKnocks(knocks + 1);
        onTouch([]);
      }}
    />
  );
}

interface PlotsProps extends Shared {
  place: number;
  sites: readonly Site[];
  plots: readonly Plot[];
  /** The hens who have yet to hatch. */
  eggs: readonly number[];
  /** The child's own chicken. */
  hen: number;
  /** How many playtimes there have been. */
  visit: number;
}

/** All that stands in one place. */
export function Plots({ place, sites, plots, eggs, hen, visit, newest, show, onTouch }: PlotsProps): ReactNode {
  const { t } = useWords();
  const [coopSite, nestSite, ...others] = sites;
  const inNest = eggs.join('');
  const nestDrawing = useMemo(() => nest([...inNest].map(Number)), [inNest]);
  return (
    <>
      {coopSite?.place === place && <Coop box={coopSite} {...{ hen, visit, show, onTouch }} />}
      {nestSite?.place === place && (
        <YardThing
          id="nest"
          box={nestSite}
          drawing={nestDrawing}
          label={t('yard.say.nest.name')}
          closing={t(eggs.length > 0 ? 'yard.say.nest.waiting' : 'yard.say.nest.hatched')}
          show={show}
          onTouch={() => onTouch([])}
        />
      )}
      {plots.map((plot, index) => {
        const box = others[index];
        return box?.place === place && <Grown key={plot.id} {...{ plot, box, newest, show, onTouch }} />;
      })}
    </>
  );
}
