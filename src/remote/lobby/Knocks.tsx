import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { FOX } from '../../game/match/hens';
import { goesBy, nameAmong } from '../../game/match/names';
import { Avatar } from '../../game/screens/Avatar';
import { Icon } from '../../ui/art/Icon';
import { Dialog } from '../../ui/Dialog';
import { announce } from '../../ui/input/announce';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import type { GuestNews, SeatNews } from '../protocol';
import { useCommands } from '../useCommands';
import type { Seen, TableLink } from '../useTable';
import styles from './Lobby.module.css';
import { isFree, seatState } from './seatWords';
import { Refused } from './Trouble';

/** A seat in the guest's own name comes first, and then those that no person is playing. */
function rank({ name, away, lent, held }: SeatNews, guest: string): number {
  if (goesBy(name, guest)) return away || lent ? -2 : -1;
  return away || lent ? 0 : 1 + ['hen', 'other', 'mine'].indexOf(held);
}

interface SeatChoiceProps {
  name: string;
  seats: Seen['seats'];
  onChoose(seat: number): void;
  onClose(): void;
}

function SeatChoice({ name, seats, onChoose, onClose }: SeatChoiceProps): ReactNode {
  const { t } = useWords();
  // The order is fixed as the dialog opens, so that no seat moves under a finger.
  const [order] = useState(() =>
    [...seats.entries()].sort(([, a], [, b]) => rank(a, name) - rank(b, name)).map(([at]) => at),
  );
  const cancel = <Target onActivate={onClose}>{t('common.cancel')}</Target>;
  return (
    <Dialog title={t('lobby.knocks.whichSeat', { name: nameAmong([name], 0) })} onClose={onClose} actions={cancel}>
      <p>{t('lobby.knocks.whichSeatAbout')}</p>
      {order.map((at) => {
        const seat = seats[at];
        if (!seat || seat.hen === FOX) return null;
        return (
          <Target key={at} deliberate className={styles.choice} onActivate={() => onChoose(at)}>
            <Avatar player={seat} seat={at} className={styles.avatar} />
            <span className={styles.words}>
              <b>
                <bdi>{seat.name}</bdi>
              </b>
              {seatState(t, seat)}
            </span>
          </Target>
        );
      })}
    </Dialog>
  );
}

/** Those who wait for the host's answer. Only the host is told of any. */
export function Knocks({ table, seen: { knocking, seats } }: { table: TableLink; seen: Seen }): ReactNode {
  const { t } = useWords();
  const { refusal, give } = useCommands(table);
  const [choosingFor, setChoosingFor] = useState<number>();
  const list = useRef<HTMLElement>(null);
  const asking = knocking.find(({ guest }) => guest === choosingFor);
  const latest = knocking.at(-1);
  const wish = ({ name }: GuestNews): string =>
    name ? t('lobby.knocks.person', { name: `\u2068${name}\u2069` }) : t('lobby.knocks.screen');

  const callOut = useEffectEvent(() => {
    if (!latest) return;
    announce(wish(latest));
    list.current?.scrollIntoView({ block: 'nearest' });
  });
  useEffect(() => callOut(), [latest?.guest]);
  if (!latest) return null;

  function letIn({ guest, name }: GuestNews): void {
    const seat = seats.findIndex(isFree);
    if (!name) void give({ kind: 'admit', guest });
    else if (seat >= 0) void give({ kind: 'admit', guest, seat });
    else setChoosingFor(guest);
  }

  return (
    <section ref={list} className={styles.stack} aria-label={t('lobby.knocks.title')}>
      {knocking.map((one) => (
        <div key={one.guest} className={styles.knock} role="group" aria-label={wish(one)}>
          <p className={styles.words}>
            <b>{wish(one)}</b>
            {one.away && t('lobby.knocks.away')}
          </p>
          <Row>
            <Target look="accent" className={styles.letIn} data-admit="" onActivate={() => letIn(one)}>
              <Icon name="check" />
              {t('lobby.knocks.letIn')}
            </Target>
            <Target onActivate={() => void give({ kind: 'turn-away', guest: one.guest })}>
              {t('lobby.knocks.notNow')}
            </Target>
          </Row>
        </div>
      ))}
      <Refused refusal={refusal} />
      {asking?.name && (
        <SeatChoice
          name={asking.name}
          seats={seats}
          onChoose={(seat) => {
            setChoosingFor(undefined);
            void give({ kind: 'admit', guest: asking.guest, seat });
          }}
          onClose={() => setChoosingFor(undefined)}
        />
      )}
    </section>
  );
}
