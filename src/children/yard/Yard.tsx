import { useEffect, useEffectEvent, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import { FLOCK_SIZE } from '../../activities/flock';
import type { Keeper } from '../../activities/runner/keeper';
import type { Standing } from '../../path/standing';
import { useSettings } from '../../settings/context';
import { TARGET_MIN } from '../../settings/sizes';
import { localTimestamp } from '../../storage/time';
import { afterPaint } from '../../ui/afterPaint';
import { Thing } from '../../ui/art/Thing';
import type { Box } from '../../ui/input/geometry';
import { playEffect } from '../../ui/sound/effects';
import { useShownTheme } from '../../ui/theme/useShownTheme';
import { useBoxSize, type BoxSize } from '../../ui/useBoxSize';
import { useWords } from '../../words/useWords';
import { notesOf, plotsOf, residentsOf, withPlots } from './contents';
import { Controls, WalkButton, type ControlsProps } from './Controls';
import { Flock } from './Flock';
import { layOut } from './layout';
import { headlines, newsOf } from './news';
import { arrange, spotOf } from './places';
import { Plots } from './Plots';
import { placeAt, Scenery } from './Scenery';
import { Rain, SkyThing } from './Sky';
import { useShow, type Show } from './useShow';
import styles from './Yard.module.css';
import { placedAt } from './YardThing';

const LINE_MS = 2200;

export interface YardProps extends ControlsProps {
  keeper: Keeper;
  standing: Standing;
  /** A playtime has just ended. */
  evening?: boolean;
}

/** With speech off, what would be said is shown. A count is in its bubble already. */
function Caption({ show, box }: { show: Show; box: Box }): ReactNode {
  const words = useSyncExternalStore(show.subscribe, show.words);
  if (!words || !/[.!?]$/.test(words)) return null;
  return (
    <div className={styles.captions} style={placedAt(box)} aria-hidden>
      <p className={styles.caption}>{words}</p>
    </div>
  );
}

function Grounds({ size, keeper, standing, evening = false, ...controls }: YardProps & { size: BoxSize }): ReactNode {
  const { t, text } = useWords();
  const { size: print, side, input, speech, celebrate } = useSettings();
  const theme = useShownTheme();
  const show = useShow();
  const { keepsakes } = keeper;
  const least = TARGET_MIN[print];
  const layout = useMemo(() => layOut(size, least, input === 'dwell', side), [size, least, input, side]);
  const plots = useMemo(() => plotsOf(keepsakes, standing), [keepsakes, standing]);
  const residents = useMemo(() => residentsOf(keepsakes), [keepsakes]);
  const hens = residents.map(({ hen }) => hen);
  const arrangement = arrange(layout, plots.length, hens, keepsakes.spots);
  const { places } = arrangement;
  const news = newsOf(plots, residents, arrangement);
  const [walked, setWalked] = useState({ to: news[0]?.place ?? 0, way: 'here' });
  const place = Math.min(walked.to, places - 1);
  const newsHere = news.filter((one) => one.place === place);
  const newest = newsHere[0]?.who;
  const visit = hens.length + Object.keys(keepsakes.gifts).length;
  const [chosen, setChosen] = useState<number>();

  const tell = useEffectEvent(() => {
    const told = headlines(newsHere).map(({ who, said }) => ({ words: text(said), about: who, ms: LINE_MS }));
    const greeting =
      walked.way === 'here'
        ? t(evening ? 'yard.say.evening' : 'yard.say.welcome')
        : t(`yard.say.places.${placeAt(place).name}`);
    if (told.length > 0 && celebrate === 'on') playEffect('chime');
    show.perform('yard', told.length > 0 ? told : [{ words: greeting, ms: LINE_MS }]);
  });
  useEffect(() => tell(), [walked]);

  const unnoted = plots.flatMap(notesOf).filter((key) => !(key in keepsakes.seen)).length;
  const note = useEffectEvent(() => keeper.keep(({ seen }) => ({ seen: withPlots(seen, plots, Date.now()) })));
  useEffect(() => {
    if (unnoted > 0) note();
  }, [unnoted]);

  /** The touch is answered first, since saving draws the whole place again. */
  function meet(keys: readonly string[]): void {
    if (keys.length === 0) return;
    const met = Object.fromEntries(keys.map((key) => [key, localTimestamp().slice(0, 10)]));
    void afterPaint().then(() => keeper.keep(({ seen }) => ({ seen: { ...met, ...seen } })));
  }

  const walkButton = (way: 'back' | 'next'): ReactNode => {
    const step = way === 'next' ? 1 : -1;
    const to = place + step;
    if (to < 0 || to >= places) return null;
    return (
      <WalkButton
        way={way}
        to={to}
        box={way === 'next' ? layout.controls.onward : layout.controls.back}
        beckons={Math.sign((news[0]?.place ?? place) - place) === step}
        show={show}
        onWalk={() => setWalked({ to, way })}
      />
    );
  };

  const filled = arrangement.plots.filter((site) => site.place === place).length;
  const eggs = Array.from({ length: FLOCK_SIZE }, (_, hen) => hen).filter((hen) => !hens.includes(hen));
  return (
    <>
      <div className={styles.stage} data-stage="" data-place={place}>
        {/* A new size is a new place too, so that the hens do not walk to where they now belong. */}
        <div key={`${place} ${size.width} ${size.height} ${side}`} className={styles.place} data-from={walked.way}>
          {theme === 'warm' && <Scenery layout={layout} place={place} filled={filled} evening={evening} />}
          {theme === 'warm' && !evening && (
            <span className={styles.visitor} style={{ top: layout.horizon / 2 }}>
              <Thing name="butterfly" />
            </span>
          )}
          <SkyThing name={evening ? 'moon' : 'sun'} box={layout.sun} least={least} show={show} />
          <Rain layout={layout} least={least} show={show} />
          <Plots
            sites={arrangement.plots}
            {...{ place, plots, eggs, visit, newest, show }}
            hen={controls.hen}
            onTouch={(keys) => {
              setChosen(undefined);
              meet(keys);
            }}
          />
          <Flock
            {...{ layout, arrangement, place, residents, keepsakes, evening, visit, newest, show, chosen }}
            onChoose={setChosen}
            onMeet={meet}
            onPut={(hen, perch) => keeper.keep(({ spots }) => ({ spots: { ...spots, [hen]: spotOf(perch, layout) } }))}
          />
        </div>
        {walkButton('back')}
        {walkButton('next')}
      </div>
      <Controls layout={layout} {...controls} />
      {speech === 'off' && <Caption show={show} box={layout.caption} />}
    </>
  );
}

/** A child's own yard, which fills the screen. */
export function Yard(props: YardProps): ReactNode {
  const [ref, size] = useBoxSize();
  return (
    <main ref={ref} className={styles.yard} data-yard={props.evening ? 'evening' : 'day'}>
      {size && <Grounds size={size} {...props} />}
    </main>
  );
}
