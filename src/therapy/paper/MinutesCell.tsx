import type { ReactNode } from 'react';
import { Target } from '../../ui/input/Target';
import { MOST_MINUTES } from '../minutes/saving';
import { useWriter } from '../wording/useWriter';
import { Box, Cell } from './Cell';
import { saveEntry, type Slot } from './saving';
import { readMinutes } from './typedScore';
import { useField } from './useField';

interface MinutesCellProps {
  slot: Slot;
  minutes: number | undefined;
  usual: number;
  /** The visit has something in it, but gives no service minutes. */
  lacking: boolean;
}

export function MinutesCell({ slot, minutes, usual, lacking }: MinutesCellProps): ReactNode {
  const { t } = useWriter();
  const field = useField<number>({
    slot,
    name: 'minutes',
    stored: minutes,
    textsOf: (value) => [String(value ?? '')],
    read: ([text = '']) => readMinutes(text, MOST_MINUTES),
    save: (value) => saveEntry(slot, { service: { minutes: value } }),
  });
  const echo = field.value ? minutes === field.value && t('paper.saved') : lacking && t('paper.noService');
  return (
    <Cell label={t('paper.minutes')} field={field} echo={echo || undefined}>
      {(boxProps) => (
        <>
          <Box
            {...boxProps(0)}
            aria-label={t('paper.minutes')}
            value={field.texts[0]}
            onChange={(text) => field.type([text])}
          />
          <Target selected={field.value === usual} onActivate={() => field.choose([String(usual)])}>
            {t('minutes.length', { minutes: usual })}
          </Target>
        </>
      )}
    </Cell>
  );
}
