import { screen } from '@testing-library/react';
import { useState } from 'react';
import type { SettingsChanges } from '../../../src/settings/schema';
import { Target, type TargetProps } from '../../../src/ui/input/Target';
import { show } from './page';

export const named = (name: string) => screen.getByText(name, { selector: '[data-target]' });

interface RowProps {
  names: string[];
  log: string[];
  each?: Record<string, Partial<TargetProps>>;
}

/** Tiles on a stage, Pause beside it, and a therapist's button. */
export function Row({ names, log, each = {} }: RowProps) {
  const [picked, setPicked] = useState<string>();
  const button = (name: string) => (
    <Target
      key={name}
      selected={each[name]?.draggable && picked === name}
      onActivate={() => {
        log.push(name);
        setPicked(name);
      }}
      {...each[name]}
    >
      {name}
    </Target>
  );
  return (
    <>
      <div data-stage="">{names.map(button)}</div>
      {button('pause')}
      <div data-unscanned="">{button('strip')}</div>
    </>
  );
}

export function showRow(names: string[], settings?: SettingsChanges, each?: RowProps['each']) {
  const log: string[] = [];
  const { rerender } = show(<Row names={names} log={log} each={each} />, settings);
  return { log, change: (next: string[], all = each) => rerender(<Row names={next} log={log} each={all} />) };
}
