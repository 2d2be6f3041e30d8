import { useMemo, type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { useWords } from '../../words/useWords';
import type { Plot } from './contents';
import { aboutThing } from './news';
import type { Site } from './places';
import { coop, nest, SPROUTING } from './things/fixtures';
import { drawingOf } from './things/ThingArt';
import type { Show } from './useShow';
import { YardThing } from './YardThing';

interface Shared {
  show: Show;
  /** Is given what was new about the thing. */
  onTouch(news: readonly string[]): void;
}

function Grown({ plot, box, show, onTouch }: Shared & { plot: Plot; box: Site }): ReactNode {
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
      onTouch={() => onTouch(news)}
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
}

/** All that stands in one place. */
export function Plots({ place, sites, plots, eggs, hen, show, onTouch }: PlotsProps): ReactNode {
  const { t } = useWords();
  const [coopSite, nestSite, ...others] = sites;
  const coopDrawing = useMemo(() => coop(hen), [hen]);
  const inNest = eggs.join('');
  const nestDrawing = useMemo(() => nest([...inNest].map(Number)), [inNest]);
  const fixture = { show, onTouch: () => onTouch([]) };
  return (
    <>
      {coopSite?.place === place && (
        <YardThing
          id="coop"
          box={coopSite}
          drawing={coopDrawing}
          label={t('yard.say.coop.name')}
          closing={t('yard.say.coop.touched')}
          {...fixture}
        />
      )}
      {nestSite?.place === place && (
        <YardThing
          id="nest"
          box={nestSite}
          drawing={nestDrawing}
          label={t('yard.say.nest.name')}
          closing={t(eggs.length > 0 ? 'yard.say.nest.waiting' : 'yard.say.nest.hatched')}
          {...fixture}
        />
      )}
      {plots.map((plot, index) => {
        const box = others[index];
        return box?.place === place && <Grown key={plot.id} {...{ plot, box, show, onTouch }} />;
      })}
    </>
  );
}
