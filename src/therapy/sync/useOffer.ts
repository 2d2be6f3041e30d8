import { useEffect, useRef, useState } from 'react';
import * as v from 'valibot';
import { hostChannel, type HostedChannel, type HostState, type Knock } from '../../remote/channel/host';
import { newHosting, type Hosting } from '../../remote/channel/secrets';
import type { Turned } from '../../remote/sync/arriving';
import { removeDevice, welcome } from '../../remote/sync/control';
import { DeviceCardSchema, type DeviceCard } from '../../remote/sync/ring';
import { orWarn } from '../../storage/saving';
import { useTask } from '../workspace/useTask';

export const OFFER_MINUTES = 10;

/** A link that adds one device. */
export interface Offer {
  hosting: Hosting;
  endsAt: number;
}

export const newOffer = (): Offer => ({ hosting: newHosting(), endsAt: Date.now() + OFFER_MINUTES * 60_000 });

export type DeviceKnock = Knock & { hello: DeviceCard };

export interface Offering {
  state: HostState | undefined;
  isOver: boolean;
  knocks: DeviceKnock[];
  isAdmitting: boolean;
  problem: Turned | 'storage' | undefined;
  admit(knock: DeviceKnock): void;
  turnAway(knock: DeviceKnock): void;
  /** Ends the link for good. Unmounting only hangs up, so that the same link works again after the PIN. */
  withdraw(): void;
}

const isDevice = (knock: Knock): knock is DeviceKnock => v.is(DeviceCardSchema, knock.hello);

/** Holds the link's channel open, and hands the keys to the one device that the therapist confirms. */
export function useOffer({ hosting, endsAt }: Offer, onAdded: (name: string) => void): Offering {
  const channel = useRef<HostedChannel>(undefined);
  const [state, setState] = useState<HostState>();
  const [isLate, setLate] = useState(() => Date.now() >= endsAt);
  const [knocks, setKnocks] = useState<Knock[]>([]);
  const [admitting, setAdmitting] = useState<DeviceKnock>();
  const [problem, setProblem] = useState<Offering['problem']>();

  useEffect(() => {
    const left = endsAt - Date.now();
    if (left <= 0) return;
    const hosted = hostChannel(hosting, { minutes: Math.ceil(left / 60_000), onKnocks: setKnocks, onState: setState });
    channel.current = hosted;
    const timer = setTimeout(() => {
      setLate(true);
      void hosted.close();
    }, left);
    return () => {
      clearTimeout(timer);
      hosted.leave();
    };
  }, [hosting, endsAt]);

  async function hand(knock: DeviceKnock, hosted: HostedChannel): Promise<Offering['problem']> {
    const message = await welcome(knock.hello).catch(() => 'storage' as const);
    if (typeof message === 'string') return message;
    hosted.admit(knock.id);
    const posted = hosted.post(message);
    // Closing waits for the welcome to be read, and leaves nothing for a second device.
    void hosted.close();
    try {
      await posted;
    } catch {
      // The device is on the list already, and may never hear of it.
      await orWarn(removeDevice(knock.hello.id));
      return 'offline';
    }
    onAdded(knock.hello.name);
    return undefined;
  }

  const admit = useTask(async (knock: DeviceKnock) => {
    // Timers stand still while a tablet sleeps.
    if (!channel.current || Date.now() >= endsAt) return setLate(true);
    setAdmitting(knock);
    setProblem(await hand(knock, channel.current));
    setAdmitting(undefined);
  });

  return {
    state,
    isOver: !admitting && (isLate || Boolean(state?.closed)),
    knocks: admitting ? [admitting] : knocks.filter(isDevice),
    isAdmitting: admitting !== undefined,
    problem,
    admit,
    turnAway: ({ id }) => channel.current?.turnAway(id),
    withdraw: () => void channel.current?.close(),
  };
}
