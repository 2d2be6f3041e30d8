import { useEffect, useRef, useState, type ReactNode } from 'react';
import { henName } from '../../activities/errands/errand';
import { giftsOf } from '../../activities/flock';
import { useSettings } from '../../settings/context';
import type { InputMethod } from '../../storage/item';
import type { Keepsakes } from '../../storage/records/keepsakes';
import { afterPaint } from '../../ui/afterPaint';
import type { Box } from '../../ui/input/geometry';
import { Target } from '../../ui/input/Target';
import { playEffect } from '../../ui/sound/effects';
import { useMotion } from '../../ui/theme/useMotion';
import { phrase, type WordKey } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import type { Resident } from './contents';
import type { Layout } from './layout';
import type { Arrangement, Site } from './places';
import { MOLEHILL, SACK } from './things/fixtures';
import { ThingArt } from './things/ThingArt';
import { henKey, useBeat, type Show } from './useShow';
import { useWandering, useWary } from './useWandering';
import styles from './Yard.module.css';
import { MEALS, YardHen, type Meal } from './YardHen';
import { placedAt, YardThing } from './YardThing';

const [EATING_MS, THANKING_MS] = [4600, 1500];
/** A hen who was only tapped goes back to her own business after this long. */
const CHOSEN_MS = 8000;

/** How a hen answers one touch after another. */
const ANSWERS = ['hello', 'chat', 'egg', 'joke'] as const;

/** A ring around the middle of the lawn. */
function atFeed(index: number, count: number, { perches, sack }: Layout): Box {
  const mean = (key: 'x' | 'y'): number => perches.reduce((sum, perch) => sum + perch[key], 0) / perches.length;
  const turn = (2 * Math.PI * index) / count;
  const reach = sack.width * Math.min(1.7, 0.3 + count * 0.17);
  return { ...sack, x: mean('x') - Math.cos(turn) * reach, y: mean('y') + Math.sin(turn) * reach * 0.36 };
}

interface FlockProps {
  layout: Layout;
  arrangement: Arrangement;
  place: number;
  residents: readonly Resident[];
  keepsakes: Keepsakes;
  evening: boolean;
  show: Show;
  /** Who is to be touched first, of all that is new here. */
  newest: string | undefined;
  /** How many playtimes there have been, so that each visit begins with other words and another meal. */
  visit: number;
  /** The hen who is waiting to be shown a spot. She may be in another place. */
  chosen: number | undefined;
  onChoose(hen: number | undefined): void;
  onMeet(news: readonly string[]): void;
  onPut(hen: number, perch: Site): void;
}

/** The hens of one place, the sack that they are fed from, and the spots that a chosen hen can be put on. */
export function Flock(props: FlockProps): ReactNode {
  const { layout, arrangement, place, residents, keepsakes, evening, show, chosen, onChoose, onMeet, onPut } = props;
  const { t, text } = useWords();
  const { input } = useSettings();
  const roams = useMotion() && input === 'touch';
  const homes = new Map([...arrangement.homes].filter(([, home]) => home.place === place));
  const here = residents.filter(({ hen }) => homes.has(hen));
  const perches = arrangement.perches.filter((perch) => perch.place === place);
  const feeding = useBeat(show, 'sack');
  const wary = useWary();
  const isHeld = ({ hen, newest }: Resident): boolean => hen === chosen || wary.includes(hen) || newest !== undefined;
  const [asleep, setAsleep] = useState(evening);
  const free =
    roams && !asleep && feeding === undefined ? here.filter((one) => !isHeld(one)).map(({ hen }) => hen) : [];
  const whimOf = useWandering(homes, perches, free);
  const [tapped, setTapped] = useState(false);
  const [sent, setSent] = useState<number>();
  const [laying, setLaying] = useState<number>();
  const [meal, setMeal] = useState<Meal>('seed');
  const turns = useRef(new Map<string, number>());
  function nextTurn(who: string, first: number): number {
    const turn = turns.current.get(who) ?? first;
    turns.current.set(who, turn + 1);
    return turn;
  }

  useEffect(() => {
    if (chosen === undefined || !tapped) return;
    const timer = setInterval(() => document.querySelector('[data-dragged]') ?? onChoose(undefined), CHOSEN_MS);
    return () => clearInterval(timer);
  }, [chosen, tapped, onChoose]);

  function touch({ hen, news, newest }: Resident, method: InputMethod): void {
    playEffect('cluck');
    const turn = nextTurn(henKey(hen), newest === 'hatched' ? 0 : props.visit + hen);
    const answer = ANSWERS[turn % ANSWERS.length] ?? 'hello';
    const key = answer === 'egg' ? 'yard.say.laid' : (`yard.say.hens.${hen}.${answer}` as WordKey);
    const words = text(phrase(key, { hen: henName(hen) }));
    // Asked once, the spots speak for themselves.
    const asks = hen !== chosen && nextTurn('where', 0) === 0;
    show.perform(henKey(hen), [
      { words, ms: 700 },
      { words: asks ? t('yard.say.where') : undefined, ms: 1800 },
    ]);
    // She answers first, and the spots follow.
    void afterPaint().then(() => {
      setAsleep(false);
      setTapped(method === 'touch');
      setSent(undefined);
      setLaying(answer === 'egg' ? hen : undefined);
      onChoose(hen === chosen ? undefined : hen);
    });
    onMeet(news);
  }

  function put(hen: number, perch: Site): void {
    playEffect('cluck');
    show.perform(henKey(hen), [{ words: t('yard.say.moved'), ms: 700 }, { ms: 1800 }]);
    setSent(hen);
    setLaying(undefined);
    onChoose(undefined);
    onPut(hen, perch);
  }

  function feed(): void {
    playEffect('cluck');
    const next = MEALS[nextTurn('sack', props.visit) % MEALS.length] ?? 'seed';
    setMeal(next);
    show.perform('sack', [
      { ms: EATING_MS, words: t(`yard.say.sack.${next}`) },
      { ms: THANKING_MS, words: t('yard.say.sack.thanks') },
    ]);
    setAsleep(false);
    onChoose(undefined);
  }

  const spots = chosen === undefined ? [] : perches.filter((perch) => ![...homes.values()].includes(perch));
  return (
    <>
      {here.length === 0 && (
        <YardThing
          id="molehill"
          box={layout.sack}
          drawing={MOLEHILL}
          label={t('yard.say.molehill.name')}
          closing={t('yard.say.molehill.touched')}
          show={show}
        />
      )}
      {here.length > 0 && (
        <Target
          look="bare"
          label={t('yard.say.sack.name')}
          className={styles.thing}
          style={placedAt(layout.sack)}
          data-sack=""
          onActivate={feed}
        >
          <ThingArt drawing={SACK} turn={feeding} className={styles.art} />
        </Target>
      )}
      {here.map((resident, index) => {
        const { hen, newest } = resident;
        const whim = roams ? whimOf(hen) : undefined;
        const perch = whim?.perch ?? (homes.get(hen) as Site);
        const resting = whim?.mood ?? (asleep && !newest ? 'sleep' : 'idle');
        return (
          <YardHen
            key={hen}
            resident={resident}
            gifts={giftsOf(keepsakes, hen)}
            box={roams && feeding !== undefined ? atFeed(index, here.length, layout) : perch}
            mood={feeding === undefined ? resting : feeding === 0 ? 'peck' : 'happy'}
            runs={feeding !== undefined || (hen === sent && !whim)}
            held={hen === chosen || wary.includes(hen)}
            chosen={hen === chosen}
            meal={feeding === 0 ? meal : undefined}
            lays={hen === laying}
            first={props.newest === henKey(hen)}
            show={show}
            onTouch={(method) => touch(resident, method)}
          />
        );
      })}
      {chosen !== undefined &&
        spots.map((perch, at) => (
          <Target
            key={`${perch.x} ${perch.y}`}
            look="bare"
            label={t('yard.say.spot', { number: at + 1 })}
            className={styles.spot}
            style={placedAt(perch)}
            dropZone
            onActivate={() => put(chosen, perch)}
          />
        ))}
    </>
  );
}
