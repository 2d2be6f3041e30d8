import { useLayoutEffect } from 'react';
import { useSettings } from '../../../settings/context';
import { isShortcut, keyName } from '../../../ui/input/keys';
import { takePress } from '../../../ui/input/secondPress';
import { isField } from '../../../ui/input/targets';

/** None of these is a key of I Spy's race, of scoring real tiles, or of the usual switches. */
export const STRIP_KEYS = {
  easier: '-',
  dials: 'd',
  harder: '+',
  verbal: 'v',
  visual: 'g',
  physical: 'h',
  dontCount: 'x',
  skip: 's',
  note: 'n',
  menu: 'e',
  fold: 'f',
} as const;

export type Command = keyof typeof STRIP_KEYS;
export const COMMANDS = Object.keys(STRIP_KEYS) as Command[];

/** Cues are counted, so two quick presses are two cues. */
export const isCounter = (command: Command): boolean => ['verbal', 'visual', 'physical'].includes(command);

export function useStripKeys(commands: Record<Command, (() => void) | undefined>): void {
  const { input, stepKey, pickKey } = useSettings();
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = keyName(event);
      const clientsOwn = input.endsWith('switch') && (key === stepKey || key === pickKey);
      const busy = isField(event.target) || document.querySelector('dialog[open]');
      if (event.defaultPrevented || event.repeat || isShortcut(event) || clientsOwn || busy) return;
      const command = COMMANDS.find((name) => STRIP_KEYS[name] === (key === '=' ? '+' : key));
      if (!command) return;
      event.preventDefault();
      if (isCounter(command) || takePress(document.documentElement, `key ${key}`, event.timeStamp))
        commands[command]?.();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  });
}
