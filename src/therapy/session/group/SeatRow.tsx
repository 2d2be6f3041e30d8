import { useState, type ReactNode } from 'react';
import { iSpy } from '../../../activities/i-spy/rules';
import { usualHand } from '../../../game/match/supports';
import { SupportsForm } from '../../../game/screens/setup/SupportsForm';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Select } from '../../../ui/fields/Options';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { levelOptions } from '../../wording/levelOptions';
import styles from './group.module.css';
import type { GroupPlan, Member } from './groupPlan';

export function SeatRow({
  seat,
  plan,
  onChange,
}: {
  seat: Member;
  plan: GroupPlan;
  onChange(seat: Member): void;
}): ReactNode {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const { name } = seat.client;
  return (
    <div className={styles.seat} role="group" aria-label={name}>
      <bdi>{name}</bdi>
      {plan.spy && (
        <Select
          label={t('groups.level')}
          value={seat.level}
          options={levelOptions(t, iSpy)}
          onChange={(level) => onChange({ ...seat, level })}
        />
      )}
      {plan.game && (
        <Target onActivate={() => setOpen(true)}>
          <Icon name="dials" />
          {t('groups.supports')}
        </Target>
      )}
      {open && (
        <Dialog
          wide
          title={name}
          onClose={close}
          actions={
            <Target look="accent" onActivate={close}>
              {t('common.done')}
            </Target>
          }
        >
          <SupportsForm
            supports={seat.supports}
            usualHand={usualHand(plan.rules)}
            onChange={(supports) => onChange({ ...seat, supports })}
          />
        </Dialog>
      )}
    </div>
  );
}
