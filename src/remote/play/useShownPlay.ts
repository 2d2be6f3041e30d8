import { useEffect, useEffectEvent, useState } from 'react';
import { NO_SEAT } from '../../game/match/view';
import { showing, withNews, type Play, type Shown } from './shownPlay';

/** A screen that nobody touches shows the end of a round for at least this long, counting from the last move. */
const UNATTENDED_MS = 9000;

/** The round on this device's screen, and the way to be done with its end. */
export function useShownPlay(live: Play): [Shown, () => void] {
  const [state, setState] = useState({ live, shown: showing(live) });
  const shown = state.live === live ? state.shown : withNews(state.shown, live);
  if (state.live !== live) setState({ live, shown });

  const goOn = (): void => setState((last) => ({ ...last, shown: withNews({ ...last.shown, done: true }, last.live) }));

  const { game, view, counter } = shown.play;
  const timed = view.seat === NO_SEAT && view.ending !== undefined && counter === undefined;
  const goOnByItself = useEffectEvent(goOn);
  useEffect(() => {
    if (!timed) return;
    const timer = setTimeout(() => goOnByItself(), UNATTENDED_MS);
    return () => clearTimeout(timer);
  }, [timed, game, view.roundNumber]);

  return [shown, goOn];
}
