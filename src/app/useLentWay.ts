import { useEffect, useRef, useState } from 'react';
import { inEffect, type OwnSettings } from '../settings/own';
import type { SettingsChanges } from '../settings/schema';

const WAY_OF_CHOOSING = /^(input|(step|pick)(Key|Button)|(scan|dwell|hold|repeat)Time|spokenLabels|highlight)$/;
/** A screen that opens this soon after a hand's press was opened by that hand. */
const SETTLE_MS = 250;

/** Their switch or dwell, as text that is the same for the same values. */
function wayOf(own: OwnSettings): string | undefined {
  const settings = inEffect(own);
  if ((settings.input ?? 'touch') === 'touch') return undefined;
  return JSON.stringify(Object.fromEntries(Object.entries(settings).filter(([key]) => WAY_OF_CHOOSING.test(key))));
}

/**
 * A player's own switch or dwell can lead to a grown-up's screen or to another player's turn, and has to lead back.
 * So it is lent to settings that have neither, until someone uses a hand.
 */
export function useLentWay(own: OwnSettings): SettingsChanges {
  const way = wayOf(own);
  const [lent, setLent] = useState<string>();
  const [handUses, setHandUses] = useState(0);
  const isPressing = useRef(false);

  useEffect(() => {
    if (!way) return;
    const timer = setTimeout(() => setLent(way), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [way, handUses]);

  const matters = Boolean(way ?? lent);
  useEffect(() => {
    if (!matters) return;
    function takeBack(): void {
      setLent(undefined);
      setHandUses((count) => count + 1);
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    // A press that is someone's switch has been prevented by now. A change of method during a press would lose it.
    document.addEventListener('pointerdown', (event) => (isPressing.current = !event.defaultPrevented), options);
    document.addEventListener('pointerup', () => isPressing.current && takeBack(), { signal: listening.signal });
    document.addEventListener(
      'keyup',
      (event) => event.key === 'Tab' && !event.defaultPrevented && takeBack(),
      options,
    );
    return () => listening.abort();
  }, [matters]);
  return way || !lent ? {} : (JSON.parse(lent) as SettingsChanges);
}
