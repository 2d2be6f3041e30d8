import { useEffectEvent, useLayoutEffect, useState, type ReactNode } from 'react';
import { useWords } from '../../words/useWords';
import { watchGamepads } from '../input/gamepads';
import { keyName } from '../input/keys';
import type { Switch } from '../input/switches';
import { Target } from '../input/Target';
import { Group } from './fields';
import { useForm } from './form';

const WAIT_MS = 10_000;
/** These keys keep their own jobs, or the keyboard would be trapped. */
const NOT_A_SWITCH = /^(Tab|Escape|Shift|Control|Alt|Meta|Dead|Unidentified)$/;

/** Learns a switch from its next press. If the other switch had that key or button, the two swap. */
export function SwitchField({ which }: { which: Switch }): ReactNode {
  const { t } = useWords();
  const { settings, change } = useForm();
  const [waiting, setWaiting] = useState(false);
  const other = which === 'step' ? 'pick' : 'step';
  const key = settings[`${which}Key`];

  const assign = useEffectEvent((kind: 'Key' | 'Button', value: string | number) => {
    const swap = settings[`${other}${kind}`] === value && { [`${other}${kind}`]: settings[`${which}${kind}`] };
    change({ ...swap, [`${which}${kind}`]: value });
    setWaiting(false);
  });

  useLayoutEffect(() => {
    if (!waiting) return;
    const stopper = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      if (NOT_A_SWITCH.test(event.key)) return setWaiting(false);
      event.preventDefault();
      if (!event.repeat) assign('Key', keyName(event));
    };
    const timer = setTimeout(() => setWaiting(false), WAIT_MS);
    document.addEventListener('keydown', onKey, true);
    watchGamepads((button, down) => down && assign('Button', button), stopper.signal);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('keydown', onKey, true);
      stopper.abort();
    };
  }, [waiting]);

  const assigned = t('settings.switches.assigned', {
    key: key === 'Space' || key === 'Enter' ? t(`settings.switches.${key}`) : key,
    button: settings[`${which}Button`],
  });
  return (
    <Group label={t(`settings.switches.${which}`)}>
      <Target selected={waiting} data-assigning={waiting ? '' : undefined} onActivate={() => setWaiting(!waiting)}>
        {waiting ? t('settings.switches.waiting') : assigned}
      </Target>
    </Group>
  );
}
